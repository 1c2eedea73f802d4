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
 * Compares an answer with what the site gives for an address that cannot exist. Many sites answer
 * every unknown address with one page and a 200, and a link that gives this same page is dead.
 */
public final class Soft404 {
  private final Crawl crawl;
  private final Purpose like;

  /** The made-up addresses are asked with the headers of {@code like}. */
  public Soft404(Crawl crawl, Purpose like) {
    this.crawl = crawl;
    this.like = like;
  }

  /**
   * Whether this is what the site answers for any address in that part of it. Sites route by the
   * first segment and by a Markdown suffix, so a few made-up addresses serve all links.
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
   * Whether this is what the site answers for any other name in the link's own directory. It costs
   * a request for each directory, and so is only for doubtful links.
   *
   * @param bearsLinksName whether the page is titled as the link is. If any name gives that very
   *     page, the route ignores the name, or unknown names fall back on this page.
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
   * such an error. So it needs a second sign, or the title of a made-up address's answer.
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

  /** Whether, beside its words, it has next to no text, is marked noindex, or stands at /404. */
  static boolean showsError(Answer answer, PageSummary page) {
    return page.has(PageSummary.Sign.SAYS_NOT_FOUND)
        && !NotFound.isSubjectOf(answer.asked())
        && (page.has(PageSummary.Sign.ONLY_NOT_FOUND)
            || page.has(PageSummary.Sign.NO_INDEX)
            || NotFound.isSubjectOf(answer.url()));
  }

  /** What a made-up address beside this one answers. */
  public Fetched nearby(HttpUrl url) {
    return control(beside(url));
  }

  private Fetched control(HttpUrl url) {
    return crawl.send(
        Purpose.CONTROL, Purpose.CONTROL.request(url).header("Accept", like.form.accept));
  }

  /** The address with another name for its page, and all else kept: "/a/NAME/index.md". */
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

  /** Where unknown addresses are sent to a real page, a link to that page is sound. */
  private static boolean standsFor(Answer control, PageSummary page, HttpUrl asked) {
    HttpUrl canonical = page.pointers().canonical();
    return control.wasRedirected()
        ? Urls.isAtOrBelow(control.url(), asked)
        : canonical != null && canonical.encodedPath().equals(asked.encodedPath());
  }

  /**
   * A storage bucket refuses every address that it lacks, and so has no catch-all. A firewall may
   * refuse just ours, and hide one. Since a catch-all is nearly always the front page, only a copy
   * of the front page stays in doubt.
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
