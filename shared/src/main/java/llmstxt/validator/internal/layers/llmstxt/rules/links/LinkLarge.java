package llmstxt.validator.internal.layers.llmstxt.rules.links;

import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkLarge extends Rule<LlmsFile> {
  /** About 100,000 characters, where the fetch tools of common agents cut a page off. */
  private static final int TOKENS = 25_000;

  LinkLarge() {
    super(
        About.advice(
                "link-large",
                Severity.INFO,
                "A linked page is too large to read at once",
                "Agents cut long pages off, often without saying so.",
                "Split the page, or say in the link's notes how large it is.")
            .many("{} linked pages are too large to read at once"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    file.linksThatAre(LinkVerdict.Ok.class)
        .forEach(
            (link, ok) -> {
              // llms-full.txt and its like are large by design.
              if (ok.content().tokens() > TOKENS
                  && !Urls.isLlmsFile(ok.url())
                  && !ok.url().encodedPath().endsWith(".xml")) {
                findings.add(
                    link,
                    ok.content().truncated()
                        ? "{} has more than an estimated {} tokens of text."
                        : "{} has an estimated {} tokens of text.",
                    link.address(),
                    ok.content().tokens());
              }
            });
  }
}
