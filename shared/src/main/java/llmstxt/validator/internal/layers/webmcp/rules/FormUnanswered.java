package llmstxt.validator.internal.layers.webmcp.rules;

import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class FormUnanswered extends Rule<WebMcpPage> {
  FormUnanswered() {
    super(
        About.advice(
                "webmcp-form-unanswered",
                Severity.WARNING,
                "A form's listener is not seen to answer the agent",
                "If a listener cancels the submit and does not call respondWith, the agent gets an"
                    + " error.  Where that is not certain, the finding is only a tip.",
                WebMcpRules.ANSWER_THE_AGENT)
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    for (Visit.Tool tool : page.registered()) {
      if (tool.handler().mayCancel() && !tool.wasSent()) {
        boolean isCertain = tool.handler() == Visit.Handler.SILENT && page.unloaded().isEmpty();
        findings
            .add(
                isCertain
                    ? "A script handles the form {}, and does not both cancel the submit and call"
                        + " respondWith before its listener returns."
                    : "A script may handle the form {}. It may well work: only running it, with"
                        + " --try-tool, can show that.",
                tool.name())
            .at(page.url())
            .guessed(!isCertain);
      }
    }
  }
}
