package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.evidence.FetchTool;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.LlmsTxt;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * An llms.txt, with what was learnt by following it.
 *
 * @param serving how it was served; null for a draft
 * @param verdicts the verdicts on the links that were chosen to be asked
 */
public record LlmsFile(
    Document document,
    @Nullable Serving serving,
    Map<HttpUrl, LinkVerdict> verdicts,
    SiteFacts around) {

  /**
   * The answer that brought the file.
   *
   * @param truncated whether the file went on past the limit
   */
  public record Serving(ContentType type, boolean truncated) {}

  public Source source() {
    return document.source();
  }

  public LinkVerdict verdict(Link link) {
    return link.url() == null
        ? LinkVerdict.Unchecked.NOT_CHOSEN
        : verdicts.getOrDefault(link.url(), LinkVerdict.Unchecked.NOT_CHOSEN);
  }

  /** The first link to each target that has a verdict of this type, in the file's order. */
  public <V extends LinkVerdict> Map<Link, V> linksThatAre(Class<V> type) {
    Map<Link, V> found = new LinkedHashMap<>();
    if (!verdicts.isEmpty()) {
      for (Link link : document.targets().values()) {
        LinkVerdict verdict = verdicts.get(link.url());
        if (type.isInstance(verdict)) {
          found.put(link, type.cast(verdict));
        }
      }
    }
    return found;
  }

  public LinkCounts counts() {
    int total = document.targets().size();
    int ok = linksThatAre(LinkVerdict.Ok.class).size();
    int broken = linksThatAre(LinkVerdict.Broken.class).size();
    int unverified = linksThatAre(LinkVerdict.Unverified.class).size();
    return new LinkCounts(total, ok, broken, unverified, total - ok - broken - unverified);
  }

  /** Where a tool's first read of the file ends. */
  public LlmsTxt.Reader readBy(FetchTool tool) {
    String text = source().text();
    int end = tool.cut == null ? text.length() : tool.cut.in(text);
    boolean isCut = end < text.length();
    return new LlmsTxt.Reader(
        tool.label,
        tool.asOf,
        tool.cut == null ? null : tool.cut.words(),
        isCut ? source().line(end) : null,
        isCut
            ? (int)
                document.targets().values().stream().filter(link -> link.span().end() > end).count()
            : null);
  }

  /** A nested index, with what was seen of the site that it shares with the top file. */
  public LlmsFile within(LlmsFile top) {
    return new LlmsFile(document, serving, verdicts, around.within(top.around));
  }

  /** Whether a limit of ours left the end of the file unread. */
  public boolean isCut() {
    return !document.isWhole() || (serving != null && serving.truncated());
  }

  /** Whether the file may lead to pages that we do not know of. */
  public boolean hasUnreadLinks() {
    return around.nestedLeft() > 0 || withNested().anyMatch(LlmsFile::isCut);
  }

  /** The link by which a nested index was reached. */
  public Link linkTo(LlmsFile index) {
    HttpUrl url = index.document().url();
    Link direct = document.targets().get(url);
    return direct != null
        ? direct
        : linksThatAre(LinkVerdict.Ok.class).entrySet().stream()
            .filter(link -> link.getValue().url().equals(url))
            .findFirst()
            .orElseThrow()
            .getKey();
  }

  /** This file, and each index below it that was read. */
  public Stream<LlmsFile> withNested() {
    return Stream.concat(
        Stream.of(this), around.nestedRead().stream().flatMap(LlmsFile::withNested));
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
  public LlmsFile with(Source corrected) {
    Map<HttpUrl, LinkVerdict> known = new HashMap<>(verdicts);
    Document other = Document.parse(corrected, document.url());
    for (LinkVerdict verdict : verdicts.values()) {
      if (verdict instanceof LinkVerdict.Ok ok && ok.moved()) {
        known.putIfAbsent(ok.url(), new LinkVerdict.Ok(ok.url(), false, ok.content()));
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
                                ok.url(), new LinkVerdict.Ok(ok.url(), false, ok.content()))));
    return new LlmsFile(other, serving, known, around);
  }
}
