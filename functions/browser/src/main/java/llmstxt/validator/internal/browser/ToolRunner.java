package llmstxt.validator.internal.browser;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.evidence.Run;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;

/** Calls a page's tools as an agent would. It is made only with the owner's {@link Consent}. */
final class ToolRunner {
  /** What a person does once the agent has filled in a form that lacks toolautosubmit. */
  private static final String SUBMIT =
      """
      function () {
        if (Element.prototype.matches.call(this, ":tool-form-active"))
          HTMLFormElement.prototype.requestSubmit.call(this, this.getRootNode().querySelector(":tool-submit-active"));
      }\
      """;

  /**
   * What the browser, and libraries that wrap a result as text, put in the place of a missing one.
   */
  private static final Set<String> NOTHING = Set.of("", "undefined", "null", "Operation succeeded");

  private final Session session;
  private final PageWatch watch;
  private final Consent consent;

  ToolRunner(Session session, PageWatch watch, Consent consent) {
    this.session = session;
    this.watch = watch;
    this.consent = consent;
  }

  Run run(JsonNode tool) throws IOException, InterruptedException {
    String name = tool.path("name").asText();
    JsonNode hints = tool.path("annotations");
    boolean isForm = tool.has("backendNodeId");
    if (!hints.path("readOnly").asBoolean() && !consent.tools().containsKey(name)) {
      return Run.leftAlone(
          "It is not marked read-only. To run it all the same, name it with --try-tool.");
    }

    if (session.deadline().remaining().compareTo(Limits.TOOL_RUN_TIME) < 0) {
      return Run.leftAlone("Too little time was left. Give more with --timeout.");
    }
    JsonNode given = consent.tools().getOrDefault(name, MissingNode.getInstance());
    JsonNode input = given.isObject() ? given : SampleInput.of(tool.path("inputSchema"));
    Deadline deadline = session.deadline().within(Limits.TOOL_RUN_TIME);
    try {
      JsonNode call =
          session
              .devTools()
              .call(
                  session.id(),
                  "WebMCP.invokeTool",
                  Json.object()
                      .put("frameId", tool.path("frameId").asText())
                      .put("toolName", name)
                      .set("input", input),
                  deadline);
      if (call.isMissingNode()) {
        return Run.leftAlone("The page no longer had it, after the tools before it had run.");
      }
      if (isForm && !hints.path("autosubmit").asBoolean()) {
        Session timed = new Session(session.devTools(), session.id(), deadline);
        timed.callOn(timed.formOf(tool), SUBMIT, true);
      }
      JsonNode response = watch.awaitResponse(call.path("invocationId").asText(), deadline);
      // The browser reports success even then.
      return isForm && watch.hasFailed()
          ? new Run(Run.Result.FAILED, input.toString(), "The form led to an error page")
          : ending(response, input.toString(), isForm);
    } catch (TimeoutException e) {
      // An endless loop must not be blamed on the next tool too.
      session.send("Runtime.terminateExecution", Json.object());
      return new Run(
          Run.Result.FAILED,
          input.toString(),
          "No answer came within " + Limits.TOOL_RUN_TIME.toSeconds() + " s");
    }
  }

  private static Run ending(JsonNode response, String sent, boolean isForm) {
    if (!response.path("status").asText().equals("Completed")) {
      String error =
          response
              .at("/exception/description")
              .asText(response.path("errorText").asText())
              .lines()
              .findFirst()
              .orElse("");
      return new Run(
          Run.Result.FAILED,
          sent,
          error.isEmpty() ? "The call ended as " + response.path("status").asText() : error);
    }
    JsonNode output = response.path("output");
    JsonNode result = output.isTextual() ? Json.parse(output.textValue()) : output;
    String text =
        isWrappedText(result)
            ? result
                .path("content")
                .valueStream()
                .map(part -> part.path("text").asText(""))
                .collect(joining(" "))
            : output.isTextual() ? output.textValue() : output.toString();
    if (result.path("isError").booleanValue()) {
      return new Run(Run.Result.FAILED, sent, "It marked its result as an error: " + text);
    }
    if (isForm && text.equals("[]")) {
      return new Run(
          Run.Result.LEFT_ALONE,
          sent,
          "The form was sent, and led to a page. An agent gets only that page's JSON-LD, and it has"
              + " none");
    }
    return NOTHING.contains(text.strip())
        ? new Run(Run.Result.FAILED, sent, "It gave the agent nothing back")
        : new Run(Run.Result.ANSWERED, sent, text);
  }

  /** Whether the result has MCP's shape, and holds nothing but text. */
  private static boolean isWrappedText(JsonNode result) {
    return result.path("content").isArray()
        && result.path("structuredContent").isEmpty()
        && result
            .path("content")
            .valueStream()
            .allMatch(part -> part.path("type").asText().equals("text"));
  }
}
