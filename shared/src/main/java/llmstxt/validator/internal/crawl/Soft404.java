package llmstxt.validator.internal.crawl;

import static java.util.Objects.requireNonNull;
import static llmstxt.validator.internal.address.Urls.NO_SUCH_PAGE;

import java.util.List;
import java.util.function.Predicate;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Truth;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.page.NotFound;
import llmstxt.validator.internal.page.PageSummary;
import okhttp3.HttpUrl;

/**
 * Detects soft 404s with a control request: a request for a made-up URL that cannot exist. Many
 * sites answer every unknown URL with a 200 and the same page, their catch-all. A link that returns
 * that page is dead.
 */
public final class Soft404 {
  private final Crawl crawl;
  private final Purpose like;

  /** Control requests use the Accept header of {@code like}. */
  public Soft404(Crawl crawl, Purpose like) {
    this.crawl = crawl;
    this.like = like;
  }

  /**
   * Whether this page is the catch-all for the link's first path segment. Sites route by that
   * segment and by a Markdown suffix, so a few control requests cover all links.
   */
  Truth isCatchAll(Answer answer, PageSummary page) {
    HttpUrl asked = answer.asked();
    List<String> path = Urls.segments(asked);
    HttpUrl.Builder area = Urls.at(asked, "/").newBuilder();
    HttpUrl madeUp =
        (path.size() > 1 ? area.addPathSegment(path.get(0)) : area)
            .addPathSegment(NO_SUCH_PAGE + (Urls.isMarkdownFile(asked) ? ".md" : ""))
            .build();
    return compare(
        madeUp, asked, page, control -> control.signature().text().equals(page.signature().text()));
  }

  /**
   * Whether this page is the catch-all for the link's own directory. It costs a control request per
   * directory, so use it only for suspicious links.
   *
   * @param bearsLinksName whether the page's title matches the link. If so, an identical control
   *     response does not make the link dead: the route ignores the name, or unknown names fall
   *     back on this page.
   */
  public Truth isCatchAllNearby(Answer answer, PageSummary page, boolean bearsLinksName) {
    HttpUrl asked = answer.asked();
    return compare(
        beside(asked),
        asked,
        page,
        control ->
            !(bearsLinksName && control.signature().echo().isEmpty())
                && control.signature().matches(page.signature(), Urls.slug(asked)));
  }

  /**
   * Whether a page whose title says "not found" is the site's error page. A real page may be about
   * such an error. So it must also pass {@link #showsError}, or have the same title and heading as
   * the control response.
   */
  public Truth isErrorPage(Answer answer, PageSummary page) {
    if (!page.has(PageSummary.Sign.SAYS_NOT_FOUND) || NotFound.isSubjectOf(answer.asked())) {
      return Truth.of(false);
    }
    if (showsError(answer, page)) {
      return Truth.of(true);
    }
    Fetched control = nearby(answer.asked());
    PageSummary other = control.summary();
    return control.obstacle() != null && control.obstacle().mayPass()
        ? Truth.unknown(control.obstacle())
        : Truth.of(
            other != null
                && other.title().equals(page.title())
                && other.heading().equals(page.heading()));
  }

  /**
   * Whether it says "not found", and shows a second sign: next to no text, noindex, an address such
   * as /404, or HTML in place of Markdown.
   */
  static boolean showsError(Answer answer, PageSummary page) {
    return page.has(PageSummary.Sign.SAYS_NOT_FOUND)
        && !NotFound.isSubjectOf(answer.asked())
        && (page.has(PageSummary.Sign.ONLY_NOT_FOUND)
            || page.has(PageSummary.Sign.NO_INDEX)
            || NotFound.isSubjectOf(answer.url())
            || (page.isHtml() && Urls.isMarkdownFile(answer.asked())));
  }

  /** The response to a control request in this URL's directory. */
  public Fetched nearby(HttpUrl url) {
    return control(beside(url));
  }

  private Fetched control(HttpUrl url) {
    return crawl.send(
        Purpose.CONTROL, Purpose.CONTROL.request(url).header("Accept", like.form.accept));
  }

  /** The URL with its page name replaced by the made-up one: "/a/NAME/index.md". */
  private static HttpUrl beside(HttpUrl url) {
    String slug = Urls.slug(url);
    int index = Math.max(0, Urls.segments(Urls.pageOf(url)).size() - 1);
    String segment = url.pathSegments().get(index);
    String ending =
        segment.startsWith(slug) && !slug.isEmpty() ? segment.substring(slug.length()) : "";
    return url.newBuilder().setPathSegment(index, NO_SUCH_PAGE + ending).query(null).build();
  }

  private Truth compare(
      HttpUrl madeUp, HttpUrl asked, PageSummary page, Predicate<PageSummary> isSame) {
    Fetched control = control(madeUp);
    return control
        .outcome()
        .match(
            answer -> {
              PageSummary other = requireNonNull(control.summary());
              return Truth.of(!standsFor(answer, other, asked) && isSame.test(other));
            },
            none -> Truth.of(false),
            why -> why.mayPass() ? Truth.unknown(why) : despiteRefusal(why, madeUp, page));
  }

  /**
   * If unknown URLs redirect to a real page, or name it as canonical, a link to that page works.
   */
  private static boolean standsFor(Answer control, PageSummary page, HttpUrl asked) {
    HttpUrl canonical = page.pointers().canonical();
    return control.wasRedirected()
        ? Urls.isAtOrBelow(control.url(), asked)
        : canonical != null && canonical.encodedPath().equals(asked.encodedPath());
  }

  /**
   * Decides when the control request was refused. A storage bucket refuses every missing URL, and
   * has no catch-all. A firewall may refuse only our made-up URL, and hide one. A catch-all is
   * nearly always the front page, so the result is unknown for a copy of the front page, and false
   * otherwise.
   */
  private Truth despiteRefusal(Obstacle refusal, HttpUrl refused, PageSummary page) {
    Fetched front = control(Urls.at(refused, "/"));
    if (front.obstacle() != null) {
      return front.obstacle().mayPass() ? Truth.unknown(front.obstacle()) : Truth.of(false);
    }
    return requireNonNull(front.summary()).signature().text().equals(page.signature().text())
        ? Truth.unknown(refusal)
        : Truth.of(false);
  }
}
