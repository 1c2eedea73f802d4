package llmstxt.validator.internal.layers.a2a.gather;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Run;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.a2a.evidence.AgentCard;
import llmstxt.validator.internal.layers.a2a.evidence.Probe;
import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.page.Bodies;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;

/** Sends an agent one message, at its owner's request, and waits for the answer. */
final class MessageRun {
  private static final String GREETING = "Hello. What can you do?";
  private static final Duration POLL_TIME = Duration.ofMillis(500);
  private static final Set<String> UNDER_WAY = Set.of("submitted", "working");
  private static final Set<String> ANSWERED =
      Set.of("completed", "inputrequired", "authrequired", "rejected");

  private final Crawl crawl;
  private final A2aClient client;
  private final String text;
  private final Deadline deadline;
  private final String id = UUID.randomUUID().toString();

  private MessageRun(Crawl crawl, A2aClient client, String text) {
    this.crawl = crawl;
    this.client = client;
    this.text = text;
    deadline = crawl.fetcher().deadline().within(Limits.AGENT_RUN_TIME);
  }

  /**
   * The message goes to the endpoint that is likeliest to work. Only if that does not know the
   * method, so that no agent got the message, does it go to the next.
   */
  static PublishedCard.Sent send(Crawl crawl, AgentCard card, List<Probe> probes, Consent consent) {
    String text = consent.message().isEmpty() ? card.example().orElse(GREETING) : consent.message();
    PublishedCard.Sent first = null;
    for (AgentCard.Endpoint endpoint : likeliestFirst(probes)) {
      MessageRun run =
          new MessageRun(
              crawl,
              new A2aClient(endpoint, requireNonNull(Urls.resolve(null, endpoint.url()))),
              text);
      Fetched answer = crawl.sendOnce(run.request().within(Limits.AGENT_RUN_TIME));
      PublishedCard.Sent sent = new PublishedCard.Sent(endpoint.url(), run.follow(answer));
      if (!isUnknownCall(answer)) {
        return sent;
      }
      first = requireNonNullElse(first, sent);
    }
    return requireNonNullElse(
        first,
        new PublishedCard.Sent(
            "", Run.leftAlone("The card has no endpoint that this checker can speak to.")));
  }

  /** An interface that names no version may speak either. */
  private static List<AgentCard.Endpoint> likeliestFirst(List<Probe> probes) {
    return probes.stream()
        .filter(probe -> !probe.isInFolder() && Urls.resolve(null, probe.endpoint().url()) != null)
        .sorted(
            Comparator.comparingInt(
                    (Probe probe) -> probe.speaksA2a().match(yes -> 0, no -> 2, unknown -> 1))
                .thenComparing(probe -> !probe.endpoint().namesVersion()))
        .map(Probe::endpoint)
        .flatMap(one -> one.namesVersion() ? Stream.of(one) : Stream.of(one, one.inOtherVersion()))
        .toList();
  }

  private static boolean isUnknownCall(Fetched answer) {
    JsonNode reply = A2aClient.json(answer);
    int code = reply.at("/error/code").intValue();
    return code == EndpointProbe.METHOD_NOT_FOUND
        || code == EndpointProbe.VERSION_NOT_SUPPORTED
        || reply.findValuesAsText("reason").contains("VERSION_NOT_SUPPORTED")
        || (Set.of(404, 405).contains(answer.status()) && !reply.has("jsonrpc"));
  }

  private Run follow(Fetched first) {
    Fetched answer = first;
    JsonNode result = result(answer);
    while (UNDER_WAY.contains(state(result)) && !hasOtherId(answer) && !deadline.hasPassed()) {
      deadline.within(POLL_TIME).await(new CompletableFuture<>());
      String task = result.path("id").asText();
      answer =
          crawl.send(
              Purpose.NAMED,
              client.endpoint().isJsonRpc()
                  ? client.call(id, client.getTaskMethod(), Json.object().put("id", task))
                  : client.route("tasks", task));
      result = result(answer);
    }
    if (hasOtherId(answer)) {
      return new Run(
          Run.Result.FAILED,
          text,
          "A reply without the request's JSON-RPC id, which the official clients refuse");
    }
    String state = state(result);
    String words = words(result);
    if (ANSWERED.contains(state) || (state.isEmpty() && !words.isEmpty())) {
      return new Run(
          Run.Result.ANSWERED,
          text,
          words.isEmpty() ? "A task in the state " + result.at("/status/state").asText() : words);
    }
    if (!state.isEmpty()) {
      boolean wasHurried = UNDER_WAY.contains(state) && crawl.fetcher().deadline().hasPassed();
      return new Run(
          wasHurried ? Run.Result.LEFT_ALONE : Run.Result.FAILED,
          text,
          "The task's last state was " + result.at("/status/state").asText() + ". " + words);
    }
    return failure(answer);
  }

  private boolean hasOtherId(Fetched answer) {
    JsonNode reply = A2aClient.json(answer);
    return client.endpoint().isJsonRpc()
        && reply.has("result")
        && !Json.string(reply.path("id")).equals(id);
  }

  /** A login, a rate limit or our own deadline says nothing of the agent. */
  private Run failure(Fetched answer) {
    boolean saysNothing =
        Set.of(401, 402, 403, 429).contains(answer.status())
            || answer.outcome().unanswered().filter(Obstacle::isOurs).isPresent();
    String body =
        answer.answer() instanceof Answer.Served served ? " " + Bodies.start(served.body()) : "";
    JsonNode error = A2aClient.json(answer).path("error");
    return new Run(
        saysNothing ? Run.Result.LEFT_ALONE : Run.Result.FAILED,
        text,
        error.isObject() ? error.toString() : answer.step("POST", "").answer() + body);
  }

  /** 0.3 over JSON-RPC has its own spelling. The rest follow the protocol buffers. */
  private Request request() {
    AgentCard.Endpoint endpoint = client.endpoint();
    boolean hasKinds = !endpoint.isV1() && endpoint.isJsonRpc();
    ObjectNode params = Json.object();
    ObjectNode message =
        params
            .putObject("message")
            .put("messageId", id)
            .put("role", hasKinds ? "user" : "ROLE_USER");
    ObjectNode part =
        message
            .putArray(endpoint.isV1() || hasKinds ? "parts" : "content")
            .addObject()
            .put("text", text);
    if (hasKinds) {
      message.put("kind", "message");
      part.put("kind", "text");
    }
    if (!endpoint.isV1()) {
      params.putObject("configuration").put("blocking", true).putArray("acceptedOutputModes");
    }
    return endpoint.isJsonRpc()
        ? client.call(id, endpoint.isV1() ? "SendMessage" : "message/send", params)
        : client.route("message:send").post(params.toString());
  }

  /** The task or the message, without its wrappings. */
  private JsonNode result(Fetched answer) {
    JsonNode reply = A2aClient.json(answer);
    JsonNode result = client.endpoint().isJsonRpc() ? reply.path("result") : reply;
    return Stream.of("task", "message", "msg")
        .map(result::path)
        .filter(JsonNode::isObject)
        .findFirst()
        .orElse(result);
  }

  private static String state(JsonNode result) {
    return Texts.letters(result.at("/status/state").asText().replace("TASK_STATE_", ""));
  }

  private static String words(JsonNode result) {
    return Stream.concat(
            Stream.of(result, result.at("/status/message")), result.path("artifacts").valueStream())
        .flatMap(
            holder ->
                Stream.of("parts", "content")
                    .map(holder::path)
                    .filter(JsonNode::isArray)
                    .flatMap(JsonNode::valueStream))
        .map(part -> part.has("text") ? part.path("text").asText() : part.toString())
        .collect(joining(" "));
  }
}
