package llmstxt.validator.internal.layers.webmcp.rules;

import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class NavigatorOnly extends Rule<WebMcpPage> {
  NavigatorOnly() {
    super(
        About.spec(
                "webmcp-navigator-only",
                Severity.ERROR,
                "The page uses only navigator.modelContext",
                "Older guides teach that spelling, but Chrome dropped it in version 152, so these"
                    + " tools never register.",
                "Use: const context = document.modelContext ?? navigator.modelContext;")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    if (page.knowsOnlyNavigator() && page.unseenCode().isEmpty()) {
      findings
          .add("The page's code looks for WebMCP on the navigator, and not on the document.")
          .at(page.url());
    }
  }
}
