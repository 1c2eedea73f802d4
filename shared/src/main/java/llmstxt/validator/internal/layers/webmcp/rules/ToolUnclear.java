package llmstxt.validator.internal.layers.webmcp.rules;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.regex.Pattern;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class ToolUnclear extends Rule<WebMcpPage> {
  private static final Pattern STAND_IN =
      Pattern.compile(
          "(?:my_?|test_?|example_?)?(?:tool|form)\\d*|test|todo|description|foo|.",
          CASE_INSENSITIVE);

  ToolUnclear() {
    super(
        About.advice(
                "webmcp-tool-unclear",
                Severity.WARNING,
                "A tool's name or description says nothing",
                "An agent chooses among tools by these words alone.",
                "Name the action, such as search_books, and describe in a sentence what it does and"
                    + " returns.")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    for (Visit.Tool tool : page.registered()) {
      if (STAND_IN.matcher(tool.name()).matches()) {
        findings.add("The name {} does not say what the tool does.", tool.name()).at(page.url());
      } else if (STAND_IN.matcher(tool.description().strip()).matches()
          || tool.description().equalsIgnoreCase(tool.name())) {
        findings.add("{} is described only as {}.", tool.name(), tool.description()).at(page.url());
      }
    }
  }
}
