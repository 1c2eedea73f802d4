package llmstxt.validator.internal.crawl;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import llmstxt.validator.internal.evidence.Comparison;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.Leftover;
import llmstxt.validator.internal.evidence.ListedPage;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.page.Page;
import llmstxt.validator.internal.page.PageComparer;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Reads a listed page beside its other form, and keeps only what the rules need. */
public final class PageReader {
  /** How many pages are read again at once, since each may take megabytes. */
  private static final int LONG_PAGES_AT_ONCE = 4;

  private final Crawl crawl;
  private final int mostBytes;
  private final Semaphore longPages = new Semaphore(LONG_PAGES_AT_ONCE);
  private final AtomicInteger requests = new AtomicInteger();

  /** A page, and the links in its own text that may lead to the same site. */
  public record Reading(ListedPage page, List<Page.Link> links) {}

  /** A page that is to be compared is read up to {@code mostBytes}. */
  public PageReader(Crawl crawl, int mostBytes) {
    this.crawl = crawl;
    this.mostBytes = mostBytes;
  }

  /** How many pages had to be requested again. */
  public int requests() {
    return requests.get();
  }

  /**
   * Reads a page whose link works.
   *
   * @param other its other form; null if none was looked for
   * @param toItsEnd whether to request it again if the link's check read only its start
   */
  public Outcome<Reading> read(Fetched listed, @Nullable Outcome<Fetched> other, boolean toItsEnd) {
    String key =
        listed.answer().url()
            + " "
            + (other == null
                ? ""
                : other.match(
                    found -> found.answer().url().toString(), none -> "no", why -> "unknown"));
    Reading earlier = crawl.readings.get(key);
    if (earlier != null) {
      return Outcome.yes(earlier);
    }
    Outcome<Reading> reading =
        text(listed, toItsEnd).map(page -> read(listed.answer().url(), page, other));
    if (reading instanceof Outcome.Yes<Reading> done
        && !(done.value().page().comparison() instanceof Outcome.Unknown)) {
      crawl.readings.put(key, done.value());
    }
    return reading;
  }

  private Reading read(HttpUrl url, Page page, @Nullable Outcome<Fetched> other) {
    boolean isMarkdown = page.kind() == Content.Kind.MARKDOWN;
    Outcome<Page> twin = other == null ? null : other.then(found -> text(found, true));
    Outcome<Comparison> comparison =
        twin instanceof Outcome.No<Page> none
            ? Outcome.no(none.why())
            : twin instanceof Outcome.Unknown<Page> unknown ? Outcome.unknown(unknown.why()) : null;
    List<Leftover> leftovers = PageComparer.leftovers(page, null);
    if (twin instanceof Outcome.Yes<Page> found && other instanceof Outcome.Yes<Fetched> answer) {
      HttpUrl otherUrl = answer.value().answer().url();
      Page html = isMarkdown ? found.value() : page;
      Page markdown = isMarkdown ? page : found.value();
      leftovers = PageComparer.leftovers(markdown, html);
      // What lies past our own limit is not lost.
      if (!html.traits().contains(Page.Trait.CUT) && !markdown.traits().contains(Page.Trait.CUT)) {
        comparison =
            Outcome.yes(
                PageComparer.compare(
                    html, isMarkdown ? otherUrl : url, markdown, isMarkdown ? url : otherUrl));
      }
    }
    String host = url.host().replaceFirst("^www\\.", "");
    return new Reading(
        new ListedPage(
            url,
            isMarkdown,
            page.traits().contains(Page.Trait.CUT) ? "" : PageComparer.digest(page),
            page.passages().stream().mapToInt(passage -> passage.text().length()).sum(),
            page.size(),
            leftovers,
            comparison),
        page.links().stream()
            .filter(link -> link.line() > 0 && link.target().length() <= Limits.URL_LENGTH)
            .filter(link -> !link.target().contains("://") || link.target().contains(host))
            .distinct()
            .limit(Limits.LINKS_IN_A_PAGE)
            .toList());
  }

  /** The page as the crawl has just parsed it, or else by a new request. */
  private Outcome<Page> text(Fetched fetched, boolean toItsEnd) {
    HttpUrl url = fetched.answer().url();
    Content.Kind kind = requireNonNull(fetched.summary()).kind();
    boolean needsMore =
        toItsEnd && fetched.answer() instanceof Answer.Served served && served.truncated();
    Page page = needsMore ? null : crawl.recent.get(url, kind);
    if (page != null) {
      return Outcome.yes(page);
    }
    requests.incrementAndGet();
    Request request =
        Purpose.WHOLE_PAGE
            .request(url)
            .header(
                "Accept",
                (kind == Content.Kind.MARKDOWN
                        ? Purpose.Form.MARKDOWN_OR_HTML
                        : Purpose.Form.LINK_AS_BROWSER)
                    .accept)
            .upTo(needsMore ? mostBytes : Limits.LINK_BYTES);
    longPages.acquireUninterruptibly();
    try {
      Fetched again = crawl.send(Purpose.WHOLE_PAGE, request);
      return again
          .outcome()
          .then(
              answer ->
                  requireNonNull(again.page()).kind() == kind
                      ? Outcome.yes(requireNonNull(again.page()))
                      : Outcome.no(url, "answers in another form each time"));
    } finally {
      longPages.release();
    }
  }
}
