package llmstxt.validator.internal.answer;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import okhttp3.HttpUrl;

/**
 * Finds out what a site answers for an address that cannot exist. Many sites answer every unknown
 * address with one page and a 200, and a link that gives this same page is dead.
 */
public final class CatchAll {
  private static final String NO_SUCH_PAGE = "llms-txt-validator-no-such-page";

  private final Fetcher fetcher;
  private final Map<HttpUrl, CompletableFuture<Outcome<Control>>> controls =
      new ConcurrentHashMap<>();

  /** A success that others are compared with. */
  private record Control(HttpUrl url, boolean wasRedirected, String fingerprint) {}

  public CatchAll(Fetcher fetcher) {
    this.fetcher = fetcher;
  }

  /**
   * Whether the answer at {@code asked} is the site's catch-all. A yes holds the made-up address
   * that gave the same answer.
   */
  public Outcome<HttpUrl> covers(HttpUrl asked, String fingerprint) {
    HttpUrl madeUp = madeUpNear(asked);
    Outcome<HttpUrl> distinct = Outcome.no(asked, "differs from an address that does not exist");
    return control(madeUp)
        .match(
            // Where unknown addresses are sent to a real page, a link to that page is sound.
            control ->
                control.fingerprint().equals(fingerprint)
                        && !(control.wasRedirected() && Urls.isAtOrBelow(control.url(), asked))
                    ? Outcome.yes(madeUp)
                    : distinct,
            Outcome::no,
            why -> why.mayPass() ? Outcome.unknown(why) : despiteRefusal(why, asked, fingerprint));
  }

  /**
   * A storage bucket refuses every address that it lacks, and so has no catch-all. A firewall may
   * refuse just ours, and hide one. Since a catch-all is nearly always the front page, only a copy
   * of the front page stays in doubt.
   */
  private Outcome<HttpUrl> despiteRefusal(Obstacle refusal, HttpUrl asked, String fingerprint) {
    return control(Urls.at(asked, "/"))
        .match(
            front ->
                front.fingerprint().equals(fingerprint)
                    ? Outcome.unknown(refusal)
                    : Outcome.no(refusal),
            no -> Outcome.no(refusal),
            why -> why.mayPass() ? Outcome.unknown(why) : Outcome.no(refusal));
  }

  /** Sites route by the first segment, and by a Markdown suffix. */
  private static HttpUrl madeUpNear(HttpUrl asked) {
    List<String> path = Urls.segments(asked);
    HttpUrl.Builder probe = Urls.at(asked, "/").newBuilder();
    return (path.size() > 1 ? probe.addPathSegment(path.get(0)) : probe)
        .addPathSegment(NO_SUCH_PAGE + (Urls.isMarkdownFile(asked) ? ".md" : ""))
        .build();
  }

  private Outcome<Control> control(HttpUrl url) {
    return controls.computeIfAbsent(url, key -> Workers.start(() -> ask(url))).join();
  }

  private Outcome<Control> ask(HttpUrl url) {
    Reading reading =
        Reading.before(fetcher.deadline(), fetcher.fetch(Request.get(url, Limits.LINK_BYTES)));
    Page page = reading.page();
    return reading
        .asTarget()
        .map(
            answer ->
                new Control(
                    answer.url(),
                    answer.wasRedirected(),
                    page != null
                        ? page.fingerprint()
                        : Page.fingerprint(Bodies.start(answer.body()), url)));
  }
}
