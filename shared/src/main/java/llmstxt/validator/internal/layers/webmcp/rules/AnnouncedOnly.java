package llmstxt.validator.internal.layers.webmcp.rules;

import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class AnnouncedOnly extends Rule<WebMcpPage> {
  AnnouncedOnly() {
    super(
        About.advice(
                "webmcp-announced-only",
                Severity.WARNING,
                "The page announces WebMCP, but has no tool",
                "Browsers know no meta tag or manifest for WebMCP. Only a registered tool counts.",
                "Register a tool, with a form or with document.modelContext.registerTool, or remove"
                    + " the tag.")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    if (page.scan().announces() && !page.hasSignal() && page.unseenCode().isEmpty()) {
      findings
          .add("A meta or link tag names WebMCP, but no form or script offers a tool.")
          .at(page.url());
    }
  }
}
