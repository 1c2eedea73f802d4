package llmstxt.validator.internal.layers.llmstxt.rules.pages;

import llmstxt.validator.internal.evidence.Comparison;
import llmstxt.validator.internal.evidence.Leftover;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class MarkdownFenceUnclosed extends Rule<ListedPages> {
  MarkdownFenceUnclosed() {
    super(
        About.advice(
                "markdown-fence-unclosed",
                Severity.WARNING,
                "A page's Markdown ends inside a code block",
                "All that follows the open fence reads as code. Often the export broke off there,"
                    + " or an earlier example holds a fence of its own.",
                "Close the fence. Around an example that has a fence in it, use a longer one.")
            .many("The Markdown of {} pages ends inside a code block"));
  }

  @Override
  public void check(ListedPages site, Findings findings) {
    site.forEach(
        (entry, page) -> {
          Comparison both = page.compared();
          // Where text is lost as well, that finding says so.
          if (both == null || !MarkdownLoss.isLoss(both)) {
            page.leftovers().stream()
                .filter(left -> left.kind() == Leftover.Kind.UNCLOSED_FENCE)
                .forEach(
                    left ->
                        findings
                            .add(
                                "{} opens a code block on line {}, and never closes it.",
                                page.markdownUrl(),
                                left.line())
                            .at(page.markdownUrl())
                            .inPage(page.markdownUrl(), left.line())
                            .harming(entry.link().url()));
          }
        });
  }
}
