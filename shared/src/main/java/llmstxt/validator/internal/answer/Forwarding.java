package llmstxt.validator.internal.answer;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.HttpUrl;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Stubs that forward by {@code <meta http-equiv="refresh">}, as static sites write for moved pages.
 */
final class Forwarding {
  /** A longer wait is a page that is meant to be read, or a session's end. */
  private static final int LONGEST_WAIT = 10;

  private static final Pattern REFRESH =
      Pattern.compile(
          "\\s*+(\\d{1,9}+)[\\d.]*+\\s*+[;,]?\\s*+(?:url\\s*+=\\s*+)?['\"]?([^'\"]++)",
          CASE_INSENSITIVE);

  private Forwarding() {}

  /** Where the page forwards to, or null. */
  static @Nullable HttpUrl target(Landmarks marks, HttpUrl url) {
    Element meta = marks.meta("http-equiv", "refresh").findFirst().orElse(null);
    Matcher refresh = REFRESH.matcher(meta == null ? "" : meta.attr("content"));
    if (meta == null || !refresh.lookingAt() || Integer.parseInt(refresh.group(1)) > LONGEST_WAIT) {
      return null;
    }
    String address = refresh.group(2).strip();
    // Inside <noscript> it usually leads to a notice, unless it stands in for a script that
    // forwards.
    if (meta.closest("noscript") != null
        && marks.named("script").noneMatch(script -> script.data().contains(address))) {
      return null;
    }
    HttpUrl target = Urls.resolve(url, address);
    return url.equals(target) ? null : target;
  }

  /** Fetches, and follows stubs as permanent redirects. */
  static Reading follow(Fetcher fetcher, Request request) {
    Reading reading = Reading.before(fetcher.deadline(), fetcher.fetch(request));
    Set<HttpUrl> stubs = new HashSet<>();
    while (reading.page() != null
        && reading.page().forwardsTo() != null
        && reading.asTarget() instanceof Outcome.Yes<Answer.Served> stub) {
      if (!stubs.add(stub.value().url()) || stubs.size() > Limits.REDIRECTS) {
        return new Reading(
            new Answer.Failed(request.url(), stub.value().url(), Failure.REDIRECT_LOOP), null);
      }
      reading =
          Reading.before(
              fetcher.deadline(),
              fetcher.fetch(request.at(reading.page().forwardsTo())).after(stub.value()));
    }
    return reading;
  }
}
