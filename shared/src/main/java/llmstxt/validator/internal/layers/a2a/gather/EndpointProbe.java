package llmstxt.validator.internal.layers.a2a.gather;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.answer.Steps;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.a2a.evidence.AgentCard;
import llmstxt.validator.internal.layers.a2a.evidence.Probe;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;

/**
 * Asks an endpoint for a task that does not exist. No agent code runs for that, yet only an A2A
 * server knows the answer.
 */
final class EndpointProbe {
  private static final int TASK_NOT_FOUND = -32001;
  private static final int VERSION_NOT_SUPPORTED = -32009;
  private static final int METHOD_NOT_FOUND = -32601;
  private static final String MADE_UP_METHOD = "llms-txt-validator/no-such-method";

  private final Fetcher fetcher;
  private final AgentCard card;
  private final AgentCard.Endpoint endpoint;
  private final boolean isV1;
  private final String id = UUID.randomUUID().toString();
  private final List<Step> steps = new ArrayList<>();

  EndpointProbe(Fetcher fetcher, AgentCard card, AgentCard.Endpoint endpoint) {
    this.fetcher = fetcher;
    this.card = card;
    this.endpoint = endpoint;
    isV1 = endpoint.version().equals(AgentCard.V1);
  }

  List<Step> steps() {
    return steps;
  }

  Probe run() {
    return new Probe(endpoint, speaksA2a());
  }

  private Outcome<String> speaksA2a() {
    HttpUrl url = Urls.resolve(null, endpoint.url());
    if (url == null) {
      return dead("endpoint-invalid", Message.of("is not an absolute http or https URL"));
    }
    return endpoint.isJsonRpc() ? overJsonRpc(url) : overRest(url);
  }

  private Outcome<String> overJsonRpc(HttpUrl url) {
    String method = isV1 ? "GetTask" : "tasks/get";
    Answer answer = call(url, method);
    JsonNode reply = json(answer);
    int code = errorCode(reply);
    if (code == TASK_NOT_FOUND) {
      // Other servers use this code too, some of them for everything.
      Answer control = call(url, MADE_UP_METHOD);
      JsonNode other = json(control);
      if (errorCode(other) == TASK_NOT_FOUND || other.has("result")) {
        return isRefusal(answer)
            ? otherwise(answer)
            : dead("not-a2a", Message.of("answers a made-up method as it answers {}", method));
      }
      return other.has("jsonrpc") ? speaks() : speaksIfAnswered(control);
    }
    if (isRefusal(answer) || !reply.has("jsonrpc")) {
      return otherwise(answer);
    }
    if (code == VERSION_NOT_SUPPORTED) {
      return wrongVersion();
    }
    if (reply.has("result")) {
      return dead("not-a2a", Message.of("returns a result for a task id that was made up"));
    }
    if (code == 0 || code == METHOD_NOT_FOUND) {
      return dead(
          "not-a2a",
          Message.of(
              code == 0
                  ? "answers {} without an error that echoes the request's id"
                  : "is a JSON-RPC server that does not know {}",
              method));
    }
    return dead(
        "not-a2a",
        Message.of(
            "answers {} with the error {}, where A2A has -32001 for an unknown task",
            method,
            Message.of(Integer.toString(code))));
  }

  private Answer call(HttpUrl url, String method) {
    ObjectNode request = Json.object().put("jsonrpc", "2.0").put("id", id).put("method", method);
    ObjectNode params = request.putObject("params").put("id", id);
    if (!endpoint.tenant().isEmpty()) {
      params.put("tenant", endpoint.tenant());
    }
    Answer answer = fetcher.fetch(request(url).post(request.toString()));
    JsonNode code = json(answer).at("/error/code");
    steps.add(
        Steps.of(
            "POST " + method, answer, code.isInt() ? "JSON-RPC error " + code.intValue() : ""));
    return answer;
  }

  /** The code of a JSON-RPC error that answers our request, or 0. */
  private int errorCode(JsonNode reply) {
    return Json.string(reply.path("id")).equals(id) ? reply.at("/error/code").intValue() : 0;
  }

  private Outcome<String> overRest(HttpUrl base) {
    String prefix = isV1 ? endpoint.tenant() : "v1";
    Answer answer = get(base, prefix, "tasks");
    if (isTaskNotFound(json(answer))) {
      Answer control = get(base, prefix, "llms-txt-validator-no-such-route");
      return isTaskNotFound(json(control))
          ? dead("not-a2a", Message.of("says that a task was not found at any path"))
          : speaksIfAnswered(control);
    }
    return json(answer).findValuesAsText("reason").contains("VERSION_NOT_SUPPORTED")
        ? wrongVersion()
        : otherwise(answer);
  }

  private Answer get(HttpUrl base, String prefix, String collection) {
    HttpUrl.Builder url = base.newBuilder();
    Answer answer =
        fetcher.fetch(
            request(
                (prefix.isEmpty() ? url : url.addPathSegment(prefix))
                    .addPathSegment(collection)
                    .addPathSegment(id)
                    .build()));
    steps.add(
        Steps.of(
            "GET", answer, isTaskNotFound(json(answer)) ? "A2A's error for an unknown task" : ""));
    return answer;
  }

  /** 1.0 fixes the shape. In 0.3 each SDK has its own. */
  private boolean isTaskNotFound(JsonNode reply) {
    if (reply.findValuesAsText("reason").contains("TASK_NOT_FOUND")
        || Json.string(reply.path("type")).endsWith("/task-not-found")) {
      return true;
    }
    return !isV1
        && (reply.path("code").intValue() == TASK_NOT_FOUND
            || reply.at("/error/code").intValue() == TASK_NOT_FOUND
            || Json.string(reply.path("error")).contains("TaskNotFoundError")
            || Json.string(reply.path("message")).equals("Task not found"));
  }

  private Request request(HttpUrl url) {
    Request request =
        Request.get(url, Limits.GLIMPSE_BYTES)
            .header("Accept", "application/json, application/a2a+json");
    return isV1 ? request.header("A2A-Version", AgentCard.V1) : request;
  }

  private static JsonNode json(Answer answer) {
    return answer instanceof Answer.Served served
        ? Json.parse(served.body())
        : MissingNode.getInstance();
  }

  private static boolean isRefusal(Answer answer) {
    return answer instanceof Answer.Served served
        && (Set.of(401, 402, 403, 429).contains(served.status()) || served.status() >= 500);
  }

  /** The control request shows that the endpoint tells requests apart only if it reached it. */
  private Outcome<String> speaksIfAnswered(Answer control) {
    return control instanceof Answer.Failed
            || Reading.of(control).asTarget().unanswered().filter(Obstacle::mayPass).isPresent()
        ? otherwise(control)
        : speaks();
  }

  /** For an answer that has nothing of A2A in it. */
  private Outcome<String> otherwise(Answer answer) {
    Reading reading = Reading.of(answer);
    int status = reading.status();
    Outcome<String> notA2a = dead("not-a2a", Message.of("answers {}, but not in A2A", status));
    return reading
        .asTarget()
        .match(
            success -> notA2a,
            why -> Outcome.no(why.named("endpoint-" + why.reason())),
            why -> {
              if (why.reason().equals("blocked")
                  && status / 100 == 4
                  && !isRefusal(answer)
                  && !why.mayPass()) {
                return notA2a;
              }
              boolean wantsCredentials =
                  why.cause() == Obstacle.Cause.LOGIN
                      || status == 402
                      || (status == 403 && card.demandsCredentials());
              return Outcome.unknown(
                  why.named(
                      wantsCredentials ? Probe.NEEDS_CREDENTIALS : "endpoint-" + why.reason()));
            });
  }

  private Outcome<String> speaks() {
    return Outcome.yes(endpoint.version());
  }

  private Outcome<String> wrongVersion() {
    return dead(
        "version-not-supported",
        Message.of("refuses A2A " + endpoint.version() + ", which the card declares for it"));
  }

  private Outcome<String> dead(String reason, Message seen) {
    return Outcome.no(
        Obstacle.absent(
            Obstacle.Cause.NOT_FOUND, reason, Urls.resolve(null, endpoint.url()), seen));
  }
}
