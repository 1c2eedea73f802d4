package llmstxt.validator.internal.layers.webmcp.rules;

import java.util.regex.Pattern;
import llmstxt.validator.internal.layers.webmcp.evidence.PageScan;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class FormRejected extends Rule<WebMcpPage> {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_.-]{1,128}");

  FormRejected() {
    super(
        About.spec(
                "webmcp-form-rejected",
                Severity.ERROR,
                "A form cannot register as a tool",
                "The browser ignores a form unless it has both a valid toolname and a"
                    + " tooldescription.",
                "Give it a tooldescription, and a toolname of letters, digits, \"_\", \"-\" and"
                    + " \".\".")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    for (PageScan.Form form : page.scan().forms()) {
      // A script may have completed the form.
      if (!page.unloaded().isEmpty()
          || page.registered().stream().anyMatch(tool -> tool.name().equals(form.name()))) {
        continue;
      }
      if (!NAME.matcher(form.name()).matches()) {
        findings.add("{} is not a valid toolname.", form.name()).at(page.url());
      } else if (form.description().isEmpty()) {
        findings.add("The form {} has no tooldescription.", form.name()).at(page.url());
      }
    }
  }
}
