package llmstxt.validator.internal.layers.webmcp.rules;

import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Run;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class NothingBehind extends Rule<WebMcpPage> {
  NothingBehind() {
    super(
        About.advice(
                "webmcp-nothing-behind",
                Severity.ERROR,
                "A tool does nothing when it is called",
                "The browser lists it, and even reports success, but the agent gets no result.",
                "Give a form an action that exists, or a submit listener that calls preventDefault"
                    + " and then respondWith. Give a script's tool an execute function that does"
                    + " the work.")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    for (WebMcpPage.Registered registered : page.tools()) {
      if (!(registered.backing() instanceof Outcome.No)
          || registered.tool().runEnded(Run.Result.FAILED)) {
        continue;
      }
      Visit.Tool tool = registered.tool();
      Visit.Form form = tool.form();
      if (form == null) {
        findings.add("The execute function of {} is empty.", tool.name()).at(page.url());
      } else if (form.action().isEmpty()) {
        findings
            .add("The form {} has no fields, no action and no submit listener.", tool.name())
            .at(page.url());
      } else {
        findings
            .add(
                "The form {} has no listener that answers, and its action {} leads nowhere.",
                tool.name(),
                form.action())
            .at(page.url());
      }
    }
  }
}
