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
    // A folder's host may send the token in a header.
    boolean isUnseen = trial == PageScan.Trial.MISSING && page.scan().isOnDisk();
    if (page.hasSignal() && trial != PageScan.Trial.CURRENT && !isUnseen) {
      findings.add(trial.fault).at(page.url());
    }
  }
}
