package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.Arrays;
import java.util.Set;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Robots;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.HttpUrl;

/** Reads a site's robots.txt. */
final class RobotsFile {
  /**
   * By RFC 9309, 2.3.1.3, a 4xx means that there is none. A 429 or a challenge says only "not now".
   */
  private static final Set<String> REFUSALS = Set.of("blocked", "login");

  private RobotsFile() {}

  static Outcome<Robots> read(Fetcher fetcher, HttpUrl site) {
    HttpUrl url = Urls.at(site, "/robots.txt");
    Reading reading = Reading.of(fetcher.fetch(Request.get(url, Limits.ROBOTS_BYTES)));
    return reading
        .asTarget()
        .match(
            answer ->
                reading.page() == null
                    ? Outcome.yes(new Robots(url, wholeLines(answer)))
                    : Outcome.no(url, "answers with a page"),
            Outcome::no,
            why ->
                !why.mayPass() && REFUSALS.contains(why.reason())
                    ? Outcome.no(why)
                    : Outcome.unknown(why));
  }

  /** A rule that our limit cut in two would forbid more than it does. */
  private static byte[] wholeLines(Answer.Served answer) {
    int end = answer.body().length;
    while (answer.truncated() && end > 0 && answer.body()[end - 1] != '\n') {
      end--;
    }
    return Arrays.copyOf(answer.body(), end);
  }
}
