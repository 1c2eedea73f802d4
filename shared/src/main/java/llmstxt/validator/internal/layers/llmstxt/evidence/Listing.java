package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.report.LinkCounts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * An llms.txt, with what was learnt by following it.
 *
 * @param serving how it was served; null for a draft
 * @param verdicts the verdicts on the links that were chosen to be asked
 */
public record Listing(
    Document document,
    @Nullable Serving serving,
    Map<HttpUrl, Verdict> verdicts,
    Surroundings around) {

  /**
   * The answer that brought the file.
   *
   * @param truncated whether the file went on past the limit
   */
  public record Serving(ContentType type, boolean truncated) {}

  public Source source() {
    return document.source();
  }

  public Verdict verdict(Link link) {
    return link.url() == null
        ? Verdict.Unchecked.NOT_CHOSEN
        : verdicts.getOrDefault(link.url(), Verdict.Unchecked.NOT_CHOSEN);
  }

  /** The first link to each target that has a verdict of this type, in the file's order. */
  public <V extends Verdict> Map<Link, V> linksThatAre(Class<V> type) {
    Map<Link, V> found = new LinkedHashMap<>();
    if (!verdicts.isEmpty()) {
      for (Link link : document.targets().values()) {
        Verdict verdict = verdicts.get(link.url());
        if (type.isInstance(verdict)) {
          found.put(link, type.cast(verdict));
        }
      }
    }
    return found;
  }

  public LinkCounts counts() {
    int total = document.targets().size();
    int ok = linksThatAre(Verdict.Ok.class).size();
    int broken = linksThatAre(Verdict.Broken.class).size();
    int unverified = linksThatAre(Verdict.Unverified.class).size();
    return new LinkCounts(total, ok, broken, unverified, total - ok - broken - unverified);
  }

  /** Whether a limit of ours left the end of the file unread. */
  public boolean isCut() {
    return !document.isWhole() || (serving != null && serving.truncated());
  }

  /** Whether the file may lead to pages that we do not know of. */
  public boolean hasUnreadLinks() {
    return around.nestedLeft() > 0 || withNested().anyMatch(Listing::isCut);
  }

  /** The link by which a nested index was reached. */
  public Link linkTo(Listing index) {
    HttpUrl url = index.document().url();
    Link direct = document.targets().get(url);
    return direct != null
        ? direct
        : linksThatAre(Verdict.Ok.class).entrySet().stream()
            .filter(link -> link.getValue().url().equals(url))
            .findFirst()
            .orElseThrow()
            .getKey();
  }

  /** This file, and each index below it that was read. */
  public Stream<Listing> withNested() {
    return Stream.concat(
        Stream.of(this), around.nestedRead().stream().flatMap(Listing::withNested));
  }

  /**
   * Whether a page of the site's own was chosen and got no verdict. It may hold what others lack.
   */
  public boolean hasUndecidedPage() {
    return verdicts.entrySet().stream()
        .anyMatch(
            link ->
                Urls.sameSite(link.getKey(), document.url())
                    && link.getValue().unanswered().isPresent());
  }

  /** Whether the link leads to the host that serves the file. */
  public boolean isOwnHost(Link link) {
    return link.url() != null && link.url().host().equals(document.url().host());
  }

  /** The same evidence about a corrected text. A link's new address inherits what it led to. */
  public Listing with(Source corrected) {
    Map<HttpUrl, Verdict> known = new HashMap<>(verdicts);
    Document other = Document.parse(corrected, document.url());
    for (Verdict verdict : verdicts.values()) {
      if (verdict instanceof Verdict.Ok ok && ok.moved()) {
        known.putIfAbsent(ok.url(), new Verdict.Ok(ok.url(), false, ok.content()));
      }
    }
    around
        .correctionsThatWork()
        .forEach(
            correction ->
                correction
                    .tried()
                    .values()
                    .forEach(
                        ok ->
                            known.putIfAbsent(
                                ok.url(), new Verdict.Ok(ok.url(), false, ok.content()))));
    return new Listing(other, serving, known, around);
  }
}
