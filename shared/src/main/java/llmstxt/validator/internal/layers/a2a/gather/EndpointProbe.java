package llmstxt.validator.internal.layers.a2a.gather;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.layers.a2a.evidence.AgentCard;
import llmstxt.validator.internal.layers.a2a.evidence.Probe;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;

/**
 * Asks an endpoint for a task that does not exist. No agent code runs for that, yet only an A2A
 * server knows the answer.
 */
final class EndpointProbe {
  private static final int TASK_NOT_FOUND = -32001;
  static final int VERSION_NOT_SUPPORTED = -32009;
  static final int METHOD_NOT_FOUND = -32601;
  private static final String MADE_UP_METHOD = "llms-txt-validator/no-such-method";
  private static final Pattern NO_SUCH_TASK =
      Pattern.compile(
          "task(?![/s]).{0,80}(?:not ?found|does not exist)|(?:unknown|no such) task(?![/s])",
          CASE_INSENSITIVE);
  private static final Pattern WANTS_A_MESSAGE =
      Pattern.compile("method|message", CASE_INSENSITIVE);

  private final Crawl crawl;
  private final AgentCard card;
  private final AgentCard.Endpoint declared;
  private final String id = UUID.randomUUID().toString();
  private final List<Step> steps = new ArrayList<>();

  EndpointProbe(Crawl crawl, AgentCard card, AgentCard.Endpoint endpoint) {
    this.crawl = crawl;
    this.card = card;
    declared = endpoint;
  }

  List<Step> steps() {
    return steps;
  }

  Probe run() {
    HttpUrl url = Urls.resolve(null, declared.url());
    if (url == null) {
      return new Probe(
          declared,
          dead(Reason.ENDPOINT_INVALID, Message.of("is not an absolute http or https URL")));
    }
    if (crawl.fetcher().isOnDisk(url)) {
      return new Probe(declared, Outcome.unknown(Obstacle.noServer(url)));
    }
    Probe first = new Probe(declared, ask(new A2aClient(declared, url)));
    // A server of one A2A version treats the other version's request as an unknown method.
    if (!first.needsAMessage()
        && (declared.namesVersion() || !(first.speaksA2a() instanceof Outcome.No))) {
      return first;
    }
    Probe other =
        new Probe(declared.inOtherVersion(), ask(new A2aClient(declared.inOtherVersion(), url)));
    if (other.speaksA2a() instanceof Outcome.Yes<String> speaks) {
      return declared.namesVersion()
          ? new Probe(
              declared,
              dead(
                  Reason.VERSION_NOT_SUPPORTED,
                  Message.of(
                      "speaks A2A "
                          + speaks.value()
                          + ", though the card declares "
                          + declared.version()
                          + " for it")))
          : other;
    }
    boolean saysMore =
        other
            .speaksA2a()
            .unanswered()
            .filter(why -> why.mayPass() || !first.needsAMessage())
            .isPresent();
    return saysMore ? other : first;
  }

  private Outcome<String> ask(A2aClient client) {
    return declared.isJsonRpc() ? overJsonRpc(client) : overRest(client);
  }

  private Outcome<String> overJsonRpc(A2aClient client) {
    String method = client.getTaskMethod();
    Fetched answer = call(client, method);
    JsonNode reply = A2aClient.json(answer);
    if (!reply.has("jsonrpc") || (isRefusal(answer) && !isFault(answer))) {
      return otherwise(answer);
    }
    int code = reply.at("/error/code").intValue();
    if (code == VERSION_NOT_SUPPORTED) {
      return wrongVersion(client);
    }
    // Servers that are not A2A give these answers too, some to every method, so send a control
    // request.
    Fetched control = call(client, MADE_UP_METHOD);
    JsonNode other = A2aClient.json(control);
    // fasta2a throws on a method that it does not know. A gateway's 502 or 503 shows nothing.
    boolean throwsOnControl = code == TASK_NOT_FOUND && control.status() == 500;
    if (!other.has("jsonrpc") && isUnanswered(control) && !throwsOnControl) {
      return otherwise(control);
    }
    boolean isAlike =
        other.has("result")
            || (code == other.at("/error/code").intValue()
                && saysNoSuchTask(reply) == saysNoSuchTask(other));
    if (saysNoSuchTask(reply) && !isAlike && Json.string(reply.path("id")).equals(id)) {
      return Outcome.yes(client.endpoint().version());
    }
    boolean takesOnlyMessages =
        code == METHOD_NOT_FOUND
            || (!saysNoSuchTask(reply) && WANTS_A_MESSAGE.matcher(message(reply)).find());
    if (isAlike && !takesOnlyMessages) {
      return isFault(answer)
          ? otherwise(answer)
          : dead(Reason.NOT_A2A, Message.of("answers a made-up method as it answers {}", method));
    }
    if (code == 0 && !reply.has("result")) {
      return dead(
          Reason.NOT_A2A, Message.of("answers {} with neither a result nor an error", method));
    }
    return needsAMessage(
        code == 0
            ? Message.of("speaks JSON-RPC, and returns a result for a task id that was made up")
            : Message.of(
                "speaks JSON-RPC, and answers {} with the error {}, {}",
                method,
                Message.of(Integer.toString(code)),
                message(reply)));
  }

  private Fetched call(A2aClient client, String method) {
    Fetched answer =
        crawl.send(Purpose.NAMED, client.call(id, method, Json.object().put("id", id)));
    JsonNode code = A2aClient.json(answer).at("/error/code");
    steps.add(
        answer.step("POST " + method, code.isInt() ? "JSON-RPC error " + code.intValue() : ""));
    return answer;
  }

  private static String message(JsonNode reply) {
    return Texts.head(Json.string(reply.at("/error/message")), Limits.TEXT_LENGTH);
  }

  /** Google's ADK and the Python SDK say it in words, under the code of an internal error. */
  private static boolean saysNoSuchTask(JsonNode reply) {
    int code = reply.at("/error/code").intValue();
    return code == TASK_NOT_FOUND
        || (code != METHOD_NOT_FOUND && NO_SUCH_TASK.matcher(message(reply)).find());
  }

  private Outcome<String> overRest(A2aClient client) {
    Fetched answer = get(client, "tasks", id);
    if (isTaskNotFound(client, answer)) {
      Fetched control = get(client, "llms-txt-validator-no-such-route", id);
      if (isTaskNotFound(client, control)) {
        return dead(Reason.NOT_A2A, Message.of("says that a task was not found at any path"));
      }
      return isUnanswered(control) ? otherwise(control) : Outcome.yes(client.endpoint().version());
    }
    if (A2aClient.json(answer).findValuesAsText("reason").contains("VERSION_NOT_SUPPORTED")) {
      return wrongVersion(client);
    }
    Outcome<String> otherwise = otherwise(answer);
    boolean lacksTheRoute =
        answer.status() == 501 || (answer.status() != 0 && otherwise instanceof Outcome.No);
    return lacksTheRoute
        ? needsAMessage(
            Message.of(
                "answers {} when asked for a task, and not in A2A. Either no agent is there, or it"
                    + " keeps no tasks; only a message can tell",
                answer.status()))
        : otherwise;
  }

  private Fetched get(A2aClient client, String... route) {
    Fetched answer = crawl.send(Purpose.NAMED, client.route(route));
    steps.add(
        answer.step(
            "GET", isTaskNotFound(client, answer) ? "A2A's error for an unknown task" : ""));
    return answer;
  }

  /** 1.0 fixes the shape. In 0.3 each SDK has its own. */
  private boolean isTaskNotFound(A2aClient client, Fetched answer) {
    JsonNode reply = A2aClient.json(answer);
    if (reply.findValuesAsText("reason").contains("TASK_NOT_FOUND")
        || Json.string(reply.path("type")).endsWith("/task-not-found")) {
      return true;
    }
    // A framework's own 404 may repeat the path, in which "task" goes on as "tasks/".
    return !client.endpoint().isV1()
        && (reply.path("code").intValue() == TASK_NOT_FOUND
            || saysNoSuchTask(reply)
            || Stream.of("error", "message")
                .anyMatch(
                    field ->
                        NO_SUCH_TASK
                            .matcher(Texts.head(Json.string(reply.path(field)), Limits.TEXT_LENGTH))
                            .find()));
  }

  private static boolean isRefusal(Fetched answer) {
    return isFault(answer)
        || (answer.answer() instanceof Answer.Served served
            && Set.of(401, 402, 403, 429).contains(served.status()));
  }

  private static boolean isFault(Fetched answer) {
    return answer.answer() instanceof Answer.Served served && served.status() >= 500;
  }

  /** Whether the control request got no usable answer, and so proves nothing. */
  private static boolean isUnanswered(Fetched control) {
    return control.answer() instanceof Answer.Failed
        || control.isCutJson()
        || control.outcome().unanswered().filter(Obstacle::mayPass).isPresent();
  }

  /** For an answer that has nothing of A2A in it. */
  private Outcome<String> otherwise(Fetched answer) {
    if (answer.isCutJson()) {
      return Outcome.unknown(Obstacle.tooLarge(answer.answer().asked()));
    }
    int status = answer.status();
    Outcome<String> notA2a = dead(Reason.NOT_A2A, Message.of("answers {}, but not in A2A", status));
    return answer
        .outcome()
        .match(
            success -> notA2a,
            Outcome::no,
            why -> {
              if (why.reason() == Reason.BLOCKED
                  && status / 100 == 4
                  && !isRefusal(answer)
                  && !why.mayPass()) {
                return notA2a;
              }
              boolean wantsCredentials =
                  why.cause() == Obstacle.Cause.LOGIN
                      || status == 402
                      || (status == 403 && card.demandsCredentials());
              return Outcome.unknown(wantsCredentials ? why.named(Reason.NEEDS_CREDENTIALS) : why);
            });
  }

  private Outcome<String> needsAMessage(Message seen) {
    return Outcome.unknown(
        Obstacle.of(Reason.NEEDS_A_MESSAGE, Urls.resolve(null, declared.url()), seen));
  }

  private Outcome<String> wrongVersion(A2aClient client) {
    return dead(
        Reason.VERSION_NOT_SUPPORTED,
        Message.of(
            "refuses A2A " + client.endpoint().version() + ", which the card declares for it"));
  }

  private Outcome<String> dead(Reason reason, Message seen) {
    return Outcome.no(Obstacle.of(reason, Urls.resolve(null, declared.url()), seen));
  }
}
