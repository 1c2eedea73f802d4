package llmstxt.validator.internal.layers.webmcp.rules;

import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class RegistrationFailed extends Rule<WebMcpPage> {
  RegistrationFailed() {
    super(
        About.advice(
                "webmcp-registration-failed",
                Severity.ERROR,
                "The page failed before any tool registered",
                "Its source has tools, but a real browser ended up with none.",
                "Open the page in Chrome with WebMCP on, and fix the first error in the console.")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    page.loaded()
        .filter(visit -> visit.tools().isEmpty() && page.hasSignal() && page.unloaded().isEmpty())
        .ifPresent(
            visit -> {
              visit
                  .failures()
                  .forEach(
                      failure -> findings.add("The browser reported {}.", failure).at(page.url()));
              visit.blocked().stream()
                  .filter(script -> !visit.usedApi() && page.scan().sources().contains(script))
                  .forEach(
                      script ->
                          findings
                              .add(
                                  "The Content-Security-Policy blocked the script that has the"
                                      + " tools: {}.",
                                  script)
                              .at(page.url()));
            });
  }
}
