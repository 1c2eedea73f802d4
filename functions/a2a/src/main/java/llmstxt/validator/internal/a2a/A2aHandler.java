package llmstxt.validator.internal.a2a;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.UUID;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.Options;
import llmstxt.validator.internal.aws.Deployment;
import llmstxt.validator.internal.aws.Priming;
import llmstxt.validator.internal.http.GatewayHandler;
import llmstxt.validator.internal.http.GatewayRequest;
import llmstxt.validator.internal.http.GatewayResponse;
import llmstxt.validator.internal.http.RpcCall;
import llmstxt.validator.internal.http.RpcError;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.render.CompactReport;
import llmstxt.validator.internal.service.Inputs;
import llmstxt.validator.internal.service.LimitReached;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Starter;

/** {@code /a2a}. Every task is finished by the time that it is returned. */
public class A2aHandler extends GatewayHandler {
  private static final String WHAT_I_NEED =
      "Which site should I check? Send its domain or URL as text, such as \"example.com\", or as a"
          + " data part {\"url\": \"example.com\"}. To check a file that is not published yet, send"
          + " a data part {\"draft\": \"its text\"}.";

  private final Service service;
  private final Tasks tasks;

  /** As Lambda creates it. */
  public A2aHandler() {
    this(Deployment.service());
    prime();
  }

  public static void prime() {
    Priming.register(
        A2aHandler::new,
        url -> {
          ObjectNode params = Json.object();
          params
              .putObject("message")
              .put("messageId", "1")
              .put("role", "user")
              .putArray("parts")
              .addObject()
              .put("text", url);
          return Priming.call("/a2a", "message/send", params);
        });
  }

  public A2aHandler(Service service) {
    super(List.of("POST"), service.log());
    this.service = service;
    tasks = new Tasks(service.store(), service.clock());
  }

  @Override
  protected GatewayResponse answer(GatewayRequest request) {
    RpcCall call = new RpcCall(request);
    try {
      String type = ContentType.parse(request.header("Content-Type")).essence();
      if (call.isUnparsed() && !type.isEmpty() && !type.endsWith("json")) {
        throw A2aError.CONTENT_TYPE_NOT_SUPPORTED.because("Send JSON, as application/json.");
      }
      call.check();
      Version version = Version.of(request);
      Operation operation = Operation.of(call.method(), version);
      if (call.isNotification()) {
        throw new RpcError(
            RpcError.INVALID_REQUEST, "A2A has no notifications: give the request an \"id\".");
      }
      return call.result(perform(operation, version, call.params(), request));
    } catch (RpcError e) {
      return call.error(200, e);
    } catch (LimitReached e) {
      return call.error(200, A2aError.RATE_LIMITED.because(e.getMessage()))
          .retryAfter(e.retryAfter());
    } catch (RuntimeException e) {
      return call.fault(request, e);
    }
  }

  private JsonNode perform(
      Operation operation, Version version, JsonNode params, GatewayRequest request) {
    request.notes().put("operation", Texts.id(operation));
    return switch (operation) {
      case SEND -> send(version, Ask.of(params), request);
      case GET -> version.task(tasks.get(params.path("id")));
      case CANCEL ->
          throw A2aError.TASK_NOT_CANCELABLE.because(
              "The task is already " + tasks.get(params.path("id")).state() + ".");
      // Callers are anonymous, so none can be shown to own a task.
      case LIST ->
          Json.object()
              .put("nextPageToken", "")
              .put("pageSize", 50)
              .put("totalSize", 0)
              .set("tasks", Json.array());
      case STREAM ->
          throw A2aError.UNSUPPORTED_OPERATION.because(
              "This agent does not stream: it answers at once.");
      case PUSH ->
          throw A2aError.PUSH_NOTIFICATION_NOT_SUPPORTED.because(
              "Push notifications are not supported: this agent answers at once.");
      case EXTENDED_CARD ->
          throw A2aError.UNSUPPORTED_OPERATION.because("This agent has no extended card.");
    };
  }

  private JsonNode send(Version version, Ask ask, GatewayRequest request) {
    if (!Json.string(ask.taskId()).isEmpty()) {
      throw A2aError.UNSUPPORTED_OPERATION.because(
          "The task is already "
              + tasks.get(ask.taskId()).state()
              + ". Send a message without \"taskId\".");
    }
    try {
      ObjectNode input = ask.input();
      String url = Inputs.text(input, "url");
      String next = Inputs.text(input, "next");
      if (url.isBlank() && !input.hasNonNull("draft") && next.isEmpty()) {
        return version.sent(
            "message", version.message(UUID.randomUUID().toString(), ask.contextId(), WHAT_I_NEED));
      }
      Options given = Inputs.options(input, Options.DEFAULTS);
      Options options = given.usualTime(Limits.HURRIED_TIME);
      if (Inputs.choice(input, "starter", List.of("false", "true")).equals("true")) {
        Starter starter = service.starter(request, url, options);
        return version.sent(
            "task",
            version.task(tasks.finish(ask.contextId(), starter.message(), Json.tree(starter))));
      }
      Report report =
          !next.isEmpty()
              ? service.resume(request, next, given)
              : input.hasNonNull("draft")
                  ? service.validateDraft(
                      request, Inputs.text(input, "draft").getBytes(UTF_8), url, options)
                  : service.validate(request, url, options);
      String summary = CompactReport.summary(report, options.time());
      return version.sent(
          "task",
          version.task(
              tasks.finish(
                  ask.contextId(),
                  summary,
                  CompactReport.data(report, Limits.COMPACT_REPORT_BYTES))));
    } catch (InvalidInputException e) {
      return version.sent(
          "task", version.task(tasks.finish(ask.contextId(), e.getMessage(), null)));
    }
  }
}
