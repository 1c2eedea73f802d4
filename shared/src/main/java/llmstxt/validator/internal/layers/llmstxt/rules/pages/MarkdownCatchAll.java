package llmstxt.validator.internal.layers.llmstxt.rules.pages;

import java.util.Set;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

final class MarkdownCatchAll extends Rule<ListedPages> {
  MarkdownCatchAll() {
    super(
        About.advice(
            "markdown-catch-all",
            Severity.INFO,
            "A wrong Markdown address answers 200",
            "Agents often guess the address of a page's Markdown. One that guesses wrongly reads"
                + " another text, and is not told so.",
            "Answer 404 for a .md address that has no file."));
  }

  @Override
  public void check(ListedPages site, Findings findings) {
    // A link that is dead in this way has a finding that says the same.
    if (site.pages.wrongAddress() instanceof Outcome.Yes<HttpUrl> wrong
        && site.top
            .withNested()
            .flatMap(file -> file.linksThatAre(LinkVerdict.Broken.class).values().stream())
            .noneMatch(
                dead ->
                    Set.of(
                            LinkVerdict.Fault.CATCH_ALL,
                            LinkVerdict.Fault.SOFT_404,
                            LinkVerdict.Fault.HTML_AS_MARKDOWN)
                        .contains(dead.fault()))) {
      findings.add("{} does not exist, and answers as if it did.", wrong.value());
    }
  }
}
