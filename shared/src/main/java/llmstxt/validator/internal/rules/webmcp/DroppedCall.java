package llmstxt.validator.internal.rules.webmcp;

import llmstxt.validator.internal.evidence.ToolEvidence;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class DroppedCall extends Rule<ToolEvidence> {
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
  public void check(ToolEvidence page, Findings findings) {
    if (page.scan().usesDroppedCall()
        && page.registered().stream().allMatch(tool -> tool.form() != null)) {
      findings.add("A script calls provideContext, and never registerTool.").at(page.url());
    }
  }
}
