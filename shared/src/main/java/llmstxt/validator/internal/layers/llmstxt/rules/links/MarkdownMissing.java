package llmstxt.validator.internal.layers.llmstxt.rules.links;

import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Status;

final class MarkdownMissing extends Rule<LlmsFile> {
  MarkdownMissing() {
    super(
        About.advice(
            "markdown-missing",
            Severity.INFO,
            "The linked pages have no Markdown version",
            "An agent has to dig the text out of the HTML, which costs tokens and loses structure.",
            "Serve each page's Markdown at its address with \".md\" added, or in answer to Accept:"
                + " text/markdown."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    LlmsTxt.Markdown markdown = Reach.markdown(file);
    if (markdown != null && markdown.status() == Status.ABSENT) {
      findings.add(
          "Neither Accept: text/markdown, nor adding .md to the address, nor rel=alternate gave"
              + " Markdown for the {} tried.",
          Message.of(Texts.count(markdown.pagesTried(), "page")));
    }
  }
}
