package llmstxt.validator.internal.answer;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;

/**
 * Fetches the small JSON documents with which a site lists what it offers, and notes each request.
 */
public final class Documents {
  private final Fetcher fetcher;
  private final List<Step> steps = new CopyOnWriteArrayList<>();

  /** {@code json} is a missing node if the answer is meant as this document, and does not parse. */
  public record Found(Answer.Served answer, JsonNode json) {
    public HttpUrl url() {
      return answer.url();
    }
  }

  public Documents(Fetcher fetcher) {
    this.fetcher = fetcher;
  }

  /** In the order of their addresses, since many are asked at once. */
  public List<Step> steps() {
    return steps.stream()
        .sorted(Comparator.comparing(step -> step.asked().replaceFirst("^\\S++ ", "")))
        .toList();
  }

  /** {@code note} says what the request was for, or is "". */
  public Reading ask(Request request, String note) {
    Reading reading = Reading.before(fetcher.deadline(), fetcher.fetch(request));
    steps.add(Steps.of(request.method(), reading.answer(), note));
    return reading;
  }

  /** Many servers send their CORS headers only to a request with an origin. */
  private Reading get(HttpUrl url, String type) {
    return ask(
        Request.get(url, Limits.INDEX_BYTES)
            .header("Accept", type + ", application/json;q=0.9, */*;q=0.1")
            .header("Origin", Urls.origin(url)),
        "");
  }

  /** At a well-known path. {@code keys} are those of which the document has at least one. */
  public Outcome<Found> lookFor(HttpUrl url, String type, List<String> keys) {
    return get(url, type).asPlace().then(answer -> read(answer, keys));
  }

  /** At an address that the site gave. */
  public Outcome<Found> follow(HttpUrl url, String type, List<String> keys) {
    return get(url, type).asTarget().then(answer -> read(answer, keys));
  }

  /** A catch-all page, or an error in JSON, is no document. */
  private static Outcome<Found> read(Answer.Served answer, List<String> keys) {
    String start = Bodies.start(answer.body());
    if (isCut(answer)) {
      return Outcome.unknown(Obstacles.tooLarge(answer));
    }
    JsonNode json = Json.parse(answer.body());
    boolean isMeant =
        json.isMissingNode()
            ? start.startsWith("{")
                && keys.stream().anyMatch(key -> start.contains('"' + key + '"'))
            : keys.stream().anyMatch(json::has) && !isError(json);
    return isMeant
        ? Outcome.yes(new Found(answer, json))
        : Outcome.no(
            Obstacle.absent(
                Obstacle.Cause.PAGE_INSTEAD,
                "page-instead",
                answer.asked(),
                Message.of("answers with something other than the document")));
  }

  public static boolean isError(JsonNode json) {
    return json.has("error")
        || json.has("errors")
        || Stream.of("status", "statusCode", "code").anyMatch(key -> json.path(key).asInt() >= 400);
  }

  /** Whether the answer may be JSON whose end was not read, so that it parses as nothing. */
  public static boolean isCut(Answer answer) {
    return answer instanceof Answer.Served served
        && served.truncated()
        && (served.body().length == 0 || Bodies.start(served.body()).startsWith("{"));
  }
}
