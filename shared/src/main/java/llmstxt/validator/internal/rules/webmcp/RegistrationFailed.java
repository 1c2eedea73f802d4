package llmstxt.validator.internal.rules.webmcp;

import llmstxt.validator.internal.evidence.ToolEvidence;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class RegistrationFailed extends Rule<ToolEvidence> {
  RegistrationFailed() {
    super(
        About.advice(
                "webmcp-registration-failed",
                Severity.ERROR,
                "The page failed before any tool registered",
                "Its source has tools, but a real browser ended up with none.",
                "Open the page in Chrome with WebMCP on, and mend the first error in the console.")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(ToolEvidence page, Findings findings) {
    page.failures()
        .forEach(failure -> findings.add("The browser reported {}.", failure).at(page.url()));
  }
}
