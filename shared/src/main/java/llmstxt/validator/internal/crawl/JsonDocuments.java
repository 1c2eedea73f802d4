package llmstxt.validator.internal.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.page.Bodies;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;

/**
 * Fetches the small JSON documents with which a site lists what it offers, and notes each request.
 */
public final class JsonDocuments {
  private final Crawl crawl;
  private final List<Step> steps = new CopyOnWriteArrayList<>();

  /**
   * {@code json} is a missing node if the answer is meant as this document, and does not parse. A
   * file of a folder has no headers to judge.
   */
  public record Found(Answer.Served answer, JsonNode json, boolean hasHeaders) {
    public HttpUrl url() {
      return answer.url();
    }
  }

  public JsonDocuments(Crawl crawl) {
    this.crawl = crawl;
  }

  public boolean isOnDisk(HttpUrl url) {
    return crawl.fetcher().isOnDisk(url);
  }

  /** In the order of their addresses, since many are asked at once. */
  public List<Step> steps() {
    return steps.stream()
        .sorted(Comparator.comparing(step -> step.asked().replaceFirst("^\\S++ ", "")))
        .toList();
  }

  /** {@code note} says what the request was for, or is "". */
  public Fetched ask(Request request, String note) {
    return ask(Purpose.NAMED, request, note);
  }

  public Fetched ask(Purpose purpose, Request request, String note) {
    Fetched fetched = crawl.send(purpose, request);
    steps.add(fetched.step(request.method(), note));
    return fetched;
  }

  /**
   * At a well-known path. {@code keys} identify the document: it must have at least one of them.
   */
  public Outcome<Found> lookFor(HttpUrl url, String type, List<String> keys) {
    return get(Purpose.WELL_KNOWN, url, type, keys);
  }

  /** At an address that the site gave. */
  public Outcome<Found> follow(HttpUrl url, String type, List<String> keys) {
    return get(Purpose.NAMED, url, type, keys);
  }

  /** Many servers send their CORS headers only to a request with an origin. */
  private Outcome<Found> get(Purpose purpose, HttpUrl url, String type, List<String> keys) {
    Request request =
        purpose
            .request(url)
            .header("Accept", type + ", application/json;q=0.9, */*;q=0.1")
            .header("Origin", Urls.origin(url));
    Fetched fetched = ask(purpose, request, "");
    return fetched.outcome().then(answer -> read(answer, fetched.isCutJson(), keys));
  }

  /** A catch-all page, or an error in JSON, is no document. */
  private Outcome<Found> read(Answer.Served answer, boolean isCut, List<String> keys) {
    String start = Bodies.start(answer.body());
    if (isCut) {
      return Outcome.unknown(Obstacle.tooLarge(answer.asked()));
    }
    JsonNode json = Json.parse(answer.body());
    boolean isMeant =
        json.isMissingNode()
            ? start.startsWith("{")
                && keys.stream().anyMatch(key -> start.contains('"' + key + '"'))
            : keys.stream().anyMatch(json::has) && !isError(json);
    return isMeant
        ? Outcome.yes(new Found(answer, json, !isOnDisk(answer.url())))
        : Outcome.no(
            Obstacle.of(
                Reason.PAGE_INSTEAD,
                answer.asked(),
                "answers with something other than the document"));
  }

  public static boolean isError(JsonNode json) {
    return json.has("error")
        || json.has("errors")
        || Stream.of("status", "statusCode", "code").anyMatch(key -> json.path(key).asInt() >= 400);
  }
}
