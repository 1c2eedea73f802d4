package llmstxt.validator.internal.watch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.aws.Deployment;
import llmstxt.validator.internal.http.GatewayHandler;
import llmstxt.validator.internal.http.GatewayRequest;
import llmstxt.validator.internal.http.GatewayResponse;
import llmstxt.validator.internal.service.Inputs;
import llmstxt.validator.internal.service.LimitReached;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.Json;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.sqs.SqsClient;

/** {@code /api/watches}, the schedule's event, and the queue's messages. */
public class WatchHandler extends GatewayHandler {
  /** What the schedule sends. */
  public static final String SWEEP = "{\"sweep\": \"\"}";

  private static final String ROOT = "/api/watches";
  private static final Pattern PATH =
      Pattern.compile(ROOT + "/([0-9a-f]{52})(|/badge\\.svg|/feed\\.atom|/stop/([0-9a-f]{32}))");
  private static final Duration ANSWER_TIME = Duration.ofSeconds(3);

  private final Service service;
  private final Watches watches;
  private final WatchWorker worker;
  private final String publicUrl;

  /** As Lambda creates it. */
  public WatchHandler() {
    this(Deployment.service());
  }

  /** With the table and the queue that the environment names. */
  protected WatchHandler(Service service) {
    this(
        service,
        new DynamoWatchTable(
            Deployment.clients().build(DynamoDbClient.builder(), ANSWER_TIME),
            Deployment.variable("WATCH_TABLE")),
        sqs(Deployment.variable("WATCH_QUEUE")),
        Long.parseLong(Deployment.variable("WATCHED_SITES")),
        Deployment.variable("PUBLIC_URL"));
  }

  public WatchHandler(
      Service service, WatchTable table, WatchQueue queue, long mostSites, String publicUrl) {
    super(List.of("GET", "HEAD", "POST", "DELETE"), service.log());
    this.service = service;
    this.publicUrl = publicUrl;
    watches = new Watches(service, new WatchedSites(table, service.clock()), queue, mostSites);
    worker = new WatchWorker(service, table, queue);
  }

  private static WatchQueue sqs(String url) {
    SqsClient client = Deployment.clients().build(SqsClient.builder(), ANSWER_TIME);
    return (message, delay) ->
        client.sendMessage(
            send -> send.queueUrl(url).messageBody(message).delaySeconds((int) delay.toSeconds()));
  }

  @Override
  public boolean takeOtherEvent(JsonNode event) {
    if (event.has("requestContext")) {
      return false;
    }
    if (event.has("Records")) {
      event
          .path("Records")
          .forEach(record -> worker.take(Json.parse(record.path("body").asText())));
    } else {
      worker.take(event);
    }
    return true;
  }

  @Override
  protected GatewayResponse answer(GatewayRequest request) {
    if (request.path().equals(ROOT)) {
      return request.method().equals("POST") ? make(request) : wrongMethod("POST");
    }
    Matcher path = PATH.matcher(request.path());
    if (!path.matches()) {
      return notFound();
    }
    String id = path.group(1);
    if (path.group(3) != null) {
      return !request.method().equals("DELETE")
          ? wrongMethod("DELETE")
          : watches.stop(id, path.group(3)) ? GatewayResponse.empty(204) : notFound();
    }
    if (!Set.of("GET", "HEAD").contains(request.method())) {
      return wrongMethod("GET, HEAD");
    }
    Optional<WatchedSite> site = watches.read(id);
    return switch (path.group(2)) {
      // A badge outlives its watch in someone's README, where an error would be a broken image.
      case "/badge.svg" ->
          GatewayResponse.text(
                  200,
                  "image/svg+xml",
                  site.map(found -> Badge.of(found, service.clock().instant()))
                      .orElse(Badge.withoutScore("not watched")))
              .with("cache-control", "max-age=300");
      case "/feed.atom" ->
          site.map(
                  found ->
                      GatewayResponse.text(
                          200,
                          "application/atom+xml; charset=utf-8",
                          Feed.of(
                              found,
                              publicUrl,
                              request.path(),
                              addresses(id).path("page").asText())))
              .orElseGet(WatchHandler::notFound);
      default ->
          site.map(found -> GatewayResponse.json(200, history(id, found)))
              .orElseGet(WatchHandler::notFound);
    };
  }

  private GatewayResponse make(GatewayRequest request) {
    try {
      Watches.Made made = watches.make(request, Inputs.text(Json.parse(request.body()), "url"));
      String history = ROOT + "/" + made.id();
      return GatewayResponse.json(
              201, addresses(made.id()).put("stop", history + "/stop/" + made.secret()))
          .with("location", history);
    } catch (InvalidInputException e) {
      return GatewayResponse.problem(400, e.code(), e.getMessage());
    } catch (LimitReached e) {
      return GatewayResponse.problem(429, e.code(), e.getMessage()).retryAfter(e.retryAfter());
    }
  }

  private ObjectNode history(String id, WatchedSite site) {
    return addresses(id)
        .put("url", site.url)
        .put("score", site.currentScore(service.clock().instant()).orElse(null))
        .putPOJO("days", site.days)
        .putPOJO("entries", site.entries);
  }

  private static ObjectNode addresses(String id) {
    String history = ROOT + "/" + id;
    return Json.object()
        .put("page", "/watch.html?id=" + id)
        .put("badge", history + "/badge.svg")
        .put("feed", history + "/feed.atom")
        .put("history", history);
  }

  private static GatewayResponse notFound() {
    return GatewayResponse.problem(
        404,
        "watch-not-found",
        "There is no such watch. It was stopped, nobody read it for "
            + WatchedSite.UNREAD_LIFE.toDays()
            + " days, or its address was altered.");
  }
}
