package llmstxt.validator.internal.layers.llmstxt.rules.reach;

import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class IndexUnlinked extends Rule<LlmsFile> {
  IndexUnlinked() {
    super(
        About.advice(
                "index-unlinked",
                Severity.INFO,
                "The folder has an llms.txt that nothing links to",
                "An agent that starts at the main file will not find it, and it was not checked.",
                "Link to it from the main file.")
            .many("The folder has {} llms.txt files that nothing links to"));
  }

  @Override
  public void check(LlmsFile top, Findings findings) {
    ReachRules.coverage(top)
        .ifPresent(
            coverage ->
                coverage
                    .unlinkedIndexes()
                    .forEach(url -> findings.add("No link leads to {}.", url).at(url)));
  }
}
