package llmstxt.validator.internal.layers.llmstxt.rules.pages;

import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class MarkdownOtherPage extends Rule<ListedPages> {
  MarkdownOtherPage() {
    super(
        About.advice(
                "markdown-other-page",
                Severity.ERROR,
                "A page's Markdown holds another page",
                "The link works, so an agent answers from the wrong page.",
                "See where the export writes each page. Two pages may be written to one file, or a"
                    + " rewrite rule may match too much.")
            .many("The Markdown of {} pages holds another page"));
  }

  @Override
  public void check(ListedPages site, Findings findings) {
    site.forEachCompared(
        (entry, both) -> {
          if (site.holdsOtherPage(both)) {
            entry.add(
                findings,
                both.markdown(),
                "{} holds {}, where its page holds {}.",
                both.markdown(),
                both.markdownHeading(),
                both.pageHeading());
          }
        });
  }
}
