package llmstxt.validator.internal.answer;

import static java.util.Objects.requireNonNull;
import static llmstxt.validator.internal.address.Urls.NO_SUCH_PAGE;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Finds out what a site answers for an address that cannot exist. Many sites answer every unknown
 * address with one page and a 200, and a link that gives this same page is dead.
 *
 * <p>A yes holds the made-up address that gave the same answer. Each is asked once.
 */
public final class CatchAll {

  private final Fetcher fetcher;
  private final Map<Request, CompletableFuture<Outcome<Control>>> controls =
      new ConcurrentHashMap<>();

  /**
   * A success that others are compared with.
   *
   * @param realPage the page that it was redirected to, or that it names as its canonical address
   */
  private record Control(
      @Nullable HttpUrl realPage, boolean wasRedirected, String fingerprint, Gist gist) {
    /** Where unknown addresses are sent to a real page, a link to that page is sound. */
    boolean is(HttpUrl asked) {
      return realPage != null
          && (wasRedirected
              ? Urls.isAtOrBelow(realPage, asked)
              : realPage.encodedPath().equals(asked.encodedPath()));
    }
  }

  public CatchAll(Fetcher fetcher) {
    this.fetcher = fetcher;
  }

  /**
   * Whether this is what the site answers for any address in that part of it. Sites route by the
   * first segment and by a Markdown suffix, so a few made-up addresses serve all links.
   */
  public Outcome<HttpUrl> covers(Request request, Answer.Served answer, @Nullable Page page) {
    HttpUrl asked = answer.asked();
    List<String> path = Urls.segments(asked);
    HttpUrl.Builder area = Urls.at(asked, "/").newBuilder();
    HttpUrl madeUp =
        (path.size() > 1 ? area.addPathSegment(path.get(0)) : area)
            .addPathSegment(NO_SUCH_PAGE + (Urls.isMarkdownFile(asked) ? ".md" : ""))
            .build();
    String fingerprint = fingerprint(answer, page);
    return compare(
        request.at(madeUp),
        asked,
        fingerprint,
        control -> control.fingerprint().equals(fingerprint));
  }

  /**
   * Whether this is what the site answers for any other name in the link's own directory. It costs
   * a request for each directory, and so is for links that give cause.
   *
   * @param isNamedSo whether the page bears the link's name. If it is the very page that any name
   *     gives, the route ignores the name, or unknown names fall back on this page.
   */
  public Outcome<HttpUrl> coversNearby(
      Request request, Answer.Served answer, @Nullable Page page, boolean isNamedSo) {
    HttpUrl asked = answer.asked();
    String fingerprint = fingerprint(answer, page);
    return compare(
        request.at(beside(asked)),
        asked,
        fingerprint,
        control -> {
          if (isNamedSo && !control.gist().text().contains(Texts.letters(NO_SUCH_PAGE))) {
            return false;
          }
          return control.fingerprint().equals(fingerprint)
              || control
                  .gist()
                  .isTemplateOf(Gist.of(answer, page != null), NO_SUCH_PAGE, Urls.slug(asked));
        });
  }

  /** Whether a made-up address beside this one answers with a success. */
  public Outcome<HttpUrl> answersNearby(Request request) {
    HttpUrl madeUp = beside(request.url());
    return control(request.at(madeUp)).map(control -> madeUp);
  }

  /** The address with another name for its page, and all else kept: "/a/NAME/index.md". */
  private static HttpUrl beside(HttpUrl url) {
    String slug = Urls.slug(url);
    int index = Math.max(0, Urls.segments(Urls.pageOf(url)).size() - 1);
    String segment = url.pathSegments().get(index);
    return url.newBuilder()
        .setPathSegment(
            index,
            NO_SUCH_PAGE
                + (segment.startsWith(slug) && !slug.isEmpty()
                    ? segment.substring(slug.length())
                    : ""))
        .query(null)
        .build();
  }

  private Outcome<HttpUrl> compare(
      Request madeUp, HttpUrl asked, String fingerprint, Predicate<Control> isSame) {
    return control(madeUp)
        .match(
            control ->
                !control.is(asked) && isSame.test(control)
                    ? Outcome.yes(madeUp.url())
                    : Outcome.no(asked, "differs from an address that does not exist"),
            Outcome::no,
            why -> why.mayPass() ? Outcome.unknown(why) : despiteRefusal(why, madeUp, fingerprint));
  }

  /**
   * A storage bucket refuses every address that it lacks, and so has no catch-all. A firewall may
   * refuse just ours, and hide one. Since a catch-all is nearly always the front page, only a copy
   * of the front page stays in doubt.
   */
  private Outcome<HttpUrl> despiteRefusal(Obstacle refusal, Request refused, String fingerprint) {
    return control(refused.at(Urls.at(refused.url(), "/")))
        .match(
            front ->
                front.fingerprint().equals(fingerprint)
                    ? Outcome.unknown(refusal)
                    : Outcome.no(refusal),
            no -> Outcome.no(refusal),
            why -> why.mayPass() ? Outcome.unknown(why) : Outcome.no(refusal));
  }

  private Outcome<Control> control(Request like) {
    Request request =
        Request.get(like.url(), Limits.LINK_BYTES)
            .header("Accept", requireNonNull(like.headers().get("Accept")));
    return controls.computeIfAbsent(request, key -> Workers.start(() -> ask(request))).join();
  }

  private Outcome<Control> ask(Request request) {
    Reading reading = Reading.ofLink(fetcher, request);
    Page page = reading.page();
    return reading
        .asTarget()
        .map(
            answer ->
                new Control(
                    answer.wasRedirected() ? answer.url() : page == null ? null : page.canonical(),
                    answer.wasRedirected(),
                    fingerprint(answer, page),
                    Gist.of(answer, page != null)));
  }

  private static String fingerprint(Answer.Served answer, @Nullable Page page) {
    return page != null
        ? page.fingerprint()
        : Page.fingerprint(Bodies.start(answer.body()), answer.asked());
  }
}
