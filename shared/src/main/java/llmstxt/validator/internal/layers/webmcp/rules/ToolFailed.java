package llmstxt.validator.internal.layers.webmcp.rules;

import llmstxt.validator.internal.evidence.Run;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class ToolFailed extends Rule<WebMcpPage> {

  ToolFailed() {
    super(
        About.advice(
                "webmcp-tool-failed",
                Severity.ERROR,
                "A tool failed when it was run",
                "With --try, each read-only tool is called once. This one threw, hung or gave"
                    + " nothing back, and so it will for an agent.",
                "Mend the error that is quoted. An execute function must return its result. A form"
                    + " needs an action that works, or a listener that calls preventDefault and"
                    + " then respondWith on the browser's own event. To send another input, use"
                    + " --try-tool 'NAME={\"key\": \"value\"}'.")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    for (Visit.Tool tool : page.registered()) {
      if (tool.run() != null && tool.runEnded(Run.Result.FAILED)) {
        findings
            .add(
                "{} was sent {}, and failed: {}.",
                tool.name(),
                tool.run().sent(),
                tool.run().detail())
            .at(page.url());
      }
    }
  }
}
