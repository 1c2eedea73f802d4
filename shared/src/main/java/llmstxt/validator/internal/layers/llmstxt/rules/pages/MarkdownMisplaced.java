package llmstxt.validator.internal.layers.llmstxt.rules.pages;

import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class MarkdownMisplaced extends Rule<ListedPages> {
  MarkdownMisplaced() {
    super(
        About.advice(
                "markdown-misplaced",
                Severity.INFO,
                "A page's Markdown is not where that of the others is",
                "An agent that has seen how the other pages name their Markdown guesses the same"
                    + " here, and gets nothing.",
                "Write the Markdown under the page's address, and not under the name of its source"
                    + " file.")
            .many("The Markdown of {} pages is not where that of the others is"));
  }

  @Override
  public void check(ListedPages site, Findings findings) {
    site.forEachCompared(
        (entry, both) -> {
          if (site.pages.misplaced().contains(entry.link().url())) {
            entry.add(
                findings,
                both.page(),
                "The Markdown of {} is at {}.",
                both.page(),
                both.markdown());
          }
        });
  }
}
