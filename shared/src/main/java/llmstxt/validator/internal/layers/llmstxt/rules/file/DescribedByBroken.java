package llmstxt.validator.internal.layers.llmstxt.rules.file;

import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class DescribedByBroken extends Rule<LlmsTxtEvidence> {
  DescribedByBroken() {
    super(
        About.advice(
            "describedby-broken",
            Severity.WARNING,
            "The page points to an llms.txt that is not there",
            "An agent that follows rel=\"describedby\" finds nothing.",
            "Point the link, or the Link header, at the file that was checked here."));
  }

  @Override
  public void check(LlmsTxtEvidence evidence, Findings findings) {
    Obstacle pointer = evidence.search().deadPointer();
    if (pointer != null) {
      evidence
          .file()
          .seen()
          .ifPresent(
              file ->
                  findings
                      .add("{}", pointer.sentence())
                      .at(pointer.url())
                      .suggest(file.document().url()));
    }
  }
}
