package llmstxt.validator.internal.layers.llmstxt.rules.pages;

import llmstxt.validator.internal.evidence.Leftover;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class MarkdownLeftover extends Rule<ListedPages> {
  private static final Occurrence.Cause WRAPPER =
      new Occurrence.Cause(
          "wrapper",
          "The tag stands around its content, or holds it, so nothing is lost by it.",
          "Agents read through such tags. For cleaner Markdown, export it from the rendered page.");

  MarkdownLeftover() {
    super(
        About.advice(
                "markdown-leftover",
                Severity.WARNING,
                "A page's Markdown has a tag that was never expanded",
                "The generator copied a shortcode, a component or an include. An agent gets the"
                    + " tag, and not what it stands for.",
                "Export the Markdown from the rendered page, or expand the tags before the export.")
            .many("The Markdown has {} tags that were never expanded"));
  }

  @Override
  public void check(ListedPages site, Findings findings) {
    site.forEach(
        (entry, page) ->
            page.leftovers().stream()
                .filter(left -> left.kind() != Leftover.Kind.UNCLOSED_FENCE)
                .forEach(
                    left -> {
                      Occurrence found =
                          findings
                              .add("{} has {}.", page.markdownUrl(), left.text())
                              .at(page.markdownUrl())
                              .inPage(page.markdownUrl(), left.line())
                              .harming(entry.link().url())
                              .weighing(0.5);
                      if (left.kind() == Leftover.Kind.WRAPPER) {
                        found.rated(Severity.INFO).because(WRAPPER);
                      }
                    }));
  }
}
