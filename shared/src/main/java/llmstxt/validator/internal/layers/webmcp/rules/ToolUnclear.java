package llmstxt.validator.internal.layers.webmcp.rules;

import java.util.regex.Pattern;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.WordList;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class ToolUnclear extends Rule<WebMcpPage> {
  private static final Pattern GENERIC = WordList.named("generic-tool-words");

  ToolUnclear() {
    super(
        About.advice(
                "webmcp-tool-unclear",
                Severity.WARNING,
                "A tool's name or description says nothing",
                "An agent chooses among tools by these words alone. A stock word, such as test, may"
                    + " be meant, so it gets only a tip.",
                "Name the action, such as search_books, and describe in a sentence what it does and"
                    + " returns.")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    for (Visit.Tool tool : page.registered()) {
      String description = tool.description().strip();
      boolean saysNothing = description.length() == 1 || description.equalsIgnoreCase(tool.name());
      if (tool.name().length() == 1 || GENERIC.matcher(tool.name()).matches()) {
        findings
            .add("The name {} does not say what the tool does.", tool.name())
            .at(page.url())
            .guessed(tool.name().length() > 1 && !saysNothing);
      } else if (saysNothing || GENERIC.matcher(description).matches()) {
        findings
            .add("{} is described only as {}.", tool.name(), tool.description())
            .at(page.url())
            .guessed(!saysNothing);
      }
    }
  }
}
