package llmstxt.validator.internal.layers.llmstxt.rules.file;

import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Status;

final class DescribedByBroken extends Rule<Listing> {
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
  public void check(Listing file, Findings findings) {
    NoFile pointer = file.around().deadPointer();
    if (pointer != null && pointer.status() == Status.ABSENT) {
      findings.add("{}", pointer.seen()).at(pointer.url()).suggest(file.document().url());
    }
  }
}
