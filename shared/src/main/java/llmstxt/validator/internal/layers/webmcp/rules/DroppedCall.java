package llmstxt.validator.internal.layers.webmcp.rules;

import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class DroppedCall extends Rule<WebMcpPage> {
  DroppedCall() {
    super(
        About.spec(
                "webmcp-dropped-call",
                Severity.ERROR,
                "The page calls provideContext",
                "Older guides teach it, but browsers no longer have it.",
                "Call registerTool once for each tool.")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    if (page.scan().usesDroppedCall() && !page.hasScriptTool() && page.unseenCode().isEmpty()) {
      findings.add("A script calls provideContext, and never registerTool.").at(page.url());
    }
  }
}
