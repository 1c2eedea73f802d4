package llmstxt.validator.internal.layers.webmcp.rules;

import llmstxt.validator.internal.layers.webmcp.evidence.PageScan;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class OriginTrialToken extends Rule<WebMcpPage> {
  OriginTrialToken() {
    super(
        About.advice(
                "webmcp-origin-trial",
                Severity.INFO,
                "The page has no current origin-trial token",
                "This check switches WebMCP on. Wherever Chrome still has it behind a trial,"
                    + " ordinary visitors get the tools only with a token.",
                "If Chrome offers a WebMCP trial, register the origin and send the token in an"
                    + " Origin-Trial header.")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    PageScan.Trial trial = page.scan().trial();
    if (page.hasSignal() && trial != PageScan.Trial.CURRENT) {
      findings
          .add(
              trial == PageScan.Trial.MISSING
                  ? "No token for WebMCP was found in a header or a meta tag."
                  : trial == PageScan.Trial.EXPIRED
                      ? "The page's token for WebMCP has expired."
                      : "The page's token for WebMCP is for another origin.")
          .at(page.url());
    }
  }
}
