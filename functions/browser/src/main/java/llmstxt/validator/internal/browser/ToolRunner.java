package llmstxt.validator.internal.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.util.concurrent.TimeoutException;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.evidence.Run;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;

/** Calls a page's tools as an agent would. It is made only with the owner's {@link Consent}. */
final class ToolRunner {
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
    if (isForm && !hints.path("autosubmit").asBoolean()) {
      return Run.leftAlone("The form lacks toolautosubmit, so it waits for a person to send it.");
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
      return ending(
          watch.awaitResponse(call.path("invocationId").asText(), deadline),
          input.toString(),
          isForm);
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
    String text =
        output.isTextual() ? output.textValue() : output.isNull() ? "" : output.toString();
    if (isForm && text.equals("[]")) {
      return new Run(
          Run.Result.LEFT_ALONE,
          sent,
          "The form led to another page, which has no JSON-LD for the agent to read");
    }
    // The browser puts these words in the place of a result that is missing.
    return text.isBlank() || text.equals("undefined") || text.equals("Operation succeeded")
        ? new Run(Run.Result.FAILED, sent, "It gave the agent nothing back")
        : new Run(Run.Result.ANSWERED, sent, text);
  }
}
