package llmstxt.validator.internal.layers.webmcp.rules;

import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class SwitchedOff extends Rule<WebMcpPage> {
  SwitchedOff() {
    super(
        About.spec(
                "webmcp-switched-off",
                Severity.ERROR,
                "A response header switches WebMCP off",
                "Under this header no tool of either kind registers.",
                "Remove it from the pages that have tools.")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    if (page.hasSignal() && page.scan().forbiddenBy() != null && page.registered().isEmpty()) {
      findings.add("The page is served with {}.", page.scan().forbiddenBy()).at(page.url());
    }
  }
}
