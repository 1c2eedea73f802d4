package llmstxt.validator.internal.layers.llmstxt.rules.links;

import llmstxt.validator.internal.document.Addresses;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.evidence.MarkdownTrial;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

final class MarkdownUnlinked extends Rule<LlmsFile> {
  MarkdownUnlinked() {
    super(
        About.advice(
                "markdown-unlinked",
                Severity.INFO,
                "A page has a Markdown version, but the link leads to its HTML",
                "The Markdown has the same content in far fewer tokens, and an agent may not think"
                    + " to look for it.",
                "Link to the Markdown version.")
            .many("{} pages have a Markdown version, but their links lead to the HTML"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    for (MarkdownTrial trial : file.around().markdown()) {
      Link link = file.document().targets().get(trial.page());
      HttpUrl twin =
          trial
              .waysThatWork()
              .getOrDefault(
                  MarkdownTrial.Way.ALTERNATE, trial.waysThatWork().get(MarkdownTrial.Way.TWIN));
      if (link != null
          && twin != null
          && !file.document().targets().containsKey(twin)
          && Addresses.withSuffixBeforeFragment(link) == null) {
        findings
            .add(link, "{} gives HTML, and {} gives Markdown.", link.address(), twin)
            .suggest(twin);
      }
    }
  }
}
