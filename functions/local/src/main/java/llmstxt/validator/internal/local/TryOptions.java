package llmstxt.validator.internal.local;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.WebMcp;
import picocli.CommandLine.Option;

/**
 * The flags with which a site's owner has its tools and its agent run. No settings file has them.
 */
final class TryOptions {
  @Option(
      names = "--try",
      description =
          "For the site's owner: run each read-only WebMCP tool, and send the A2A agent one"
              + " message.")
  private boolean isWanted;

  @Option(
      names = "--try-tool",
      paramLabel = "NAME[=JSON]",
      description =
          "As --try, and run this tool even if it is not marked read-only, with this input."
              + " Repeatable.")
  private List<String> tools = new ArrayList<>();

  @Option(
      names = "--try-message",
      paramLabel = "TEXT",
      description = "As --try, with this message in place of the card's first example.")
  private String message = "";

  boolean isGiven() {
    return isWanted || !tools.isEmpty() || !message.isEmpty();
  }

  Environment apply(Environment environment) {
    Map<String, JsonNode> inputs = new HashMap<>();
    for (String tool : tools) {
      String[] parts = tool.split("=", 2);
      JsonNode input = parts.length == 1 ? MissingNode.getInstance() : Json.parse(parts[1]);
      if (parts.length > 1 && !input.isObject()) {
        throw new InvalidInputException(
            "option-invalid",
            "--try-tool: the input of "
                + Texts.quote(parts[0])
                + " must be a JSON object, such as {\"q\": \"tides\"}.");
      }
      inputs.put(parts[0], input);
    }
    return isGiven()
        ? environment.runningWith(new Consent(Map.copyOf(inputs), message))
        : environment;
  }

  /** What the owner asked for, and the report does not show. */
  List<String> unmet(Report report) {
    WebMcp page = report.webmcp();
    if (page == null || !isGiven()) {
      return List.of();
    }
    if (page.trials() == null && page.status() != Status.ABSENT) {
      return List.of("No WebMCP tool was run, since no browser listed one.");
    }
    return tools.stream()
        .map(tool -> tool.split("=", 2)[0])
        .filter(name -> page.tools().stream().noneMatch(tool -> tool.name().equals(name)))
        .map(name -> "--try-tool: the page has no tool " + Texts.quote(name) + ".")
        .toList();
  }
}
