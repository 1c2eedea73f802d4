package llmstxt.validator.internal.rules.webmcp;

import llmstxt.validator.internal.evidence.ToolEvidence;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class InsecureOrigin extends Rule<ToolEvidence> {
  InsecureOrigin() {
    super(
        About.spec(
                "webmcp-insecure-origin",
                Severity.ERROR,
                "WebMCP is used on a page without https",
                "Browsers offer WebMCP only in a secure context, so no tool registers.",
                "Serve the page over https.")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(ToolEvidence page, Findings findings) {
    if (page.hasSignal() && !page.scan().isSecure()) {
      findings.add("{} is served over plain http.", page.url()).at(page.url());
    }
  }
}
