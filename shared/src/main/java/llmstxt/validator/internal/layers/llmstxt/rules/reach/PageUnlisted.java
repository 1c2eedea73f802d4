package llmstxt.validator.internal.layers.llmstxt.rules.reach;

import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.layers.llmstxt.evidence.Coverage;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class PageUnlisted extends Rule<LlmsFile> {
  /** A file that lists this much of a part was meant to list all of it. */
  private static final double NEARLY_ALL = 0.8;

  PageUnlisted() {
    super(
        About.advice(
                "page-unlisted",
                Severity.INFO,
                "A page is missing from a part that is otherwise listed",
                "The file lists nearly every page of this part, so it was probably written before"
                    + " this page was.",
                "Add the page, or generate the file in each build.")
            .many("{} pages are missing from parts that are otherwise listed"));
  }

  @Override
  public void check(LlmsFile top, Findings findings) {
    ReachRules.coverage(top).stream()
        .flatMap(coverage -> coverage.parts().stream())
        .filter(
            part -> part.need() != Coverage.Need.NONE && part.listed() >= NEARLY_ALL * part.pages())
        .forEach(
            part ->
                part.unlisted().stream()
                    // A part's own page is a table of contents, as the file is.
                    .filter(page -> !Urls.pageKey(page.url()).equals(Urls.pageKey(part.url())))
                    .forEach(
                        page ->
                            findings
                                .add(
                                    "{} is not listed, though {} of the {} pages of its part are.",
                                    page.url(),
                                    part.listed(),
                                    part.pages())
                                .at(page.url())));
  }
}
