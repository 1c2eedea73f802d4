package llmstxt.validator.internal.layers.webmcp.rules;

import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class InsecureOrigin extends Rule<WebMcpPage> {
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
  public void check(WebMcpPage page, Findings findings) {
    if (page.hasSignal() && !page.scan().isSecure()) {
      findings.add("{} is served over plain http.", page.url()).at(page.url());
    }
  }
}
