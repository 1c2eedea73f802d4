package llmstxt.validator.internal.layers.llmstxt.rules.links;

import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Severity;

final class PagesDoNotPointBack extends Rule<LlmsFile> {
  PagesDoNotPointBack() {
    super(
        About.advice(
            "pages-do-not-point-back",
            Severity.INFO,
            "The pages do not point to the llms.txt",
            "An agent that lands on a page may never learn that there is an index. The"
                + " specification recommends a link to it.",
            "Add <link rel=\"describedby\" href=\"/llms.txt\"> to each page's head, or send the"
                + " same in a Link header."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    LlmsTxt.Coverage coverage = Reach.coverage(file);
    if (coverage != null
        && coverage.pagesRead() > 0
        && coverage.pagesPointingBack() == 0
        && !file.hasUndecidedPage()
        && !file.hasUnreadLinks()) {
      findings.add(
          "No rel=\"describedby\" was found on the {} read.",
          Message.of(Texts.count(coverage.pagesRead(), "HTML page")));
    }
  }
}
