package llmstxt.validator.internal.judge;

import static java.util.Objects.requireNonNull;

import java.util.List;
import llmstxt.validator.internal.check.Judgement;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Status;

/** Sums a check up in one sentence that an owner who is no programmer understands. */
final class Headline {
  private static final int GOOD = 90;
  private static final int FAIR = 60;

  private Headline() {}

  /** It says no more than was seen, and praises nothing that does not pass. */
  static String of(
      Status status,
      Judgement.Scoring scoring,
      List<Fault> faults,
      Decision decision,
      boolean isCutShort) {
    if (status != Status.PRESENT) {
      return status == Status.ABSENT
          ? "This site has no llms.txt, so agents must guess which pages to read."
          : "The llms.txt could not be checked.";
    }
    String atLeast = isCutShort ? "at least " : "";
    int score = requireNonNull(scoring.score());
    long errors =
        faults.stream()
            .map(Fault::finding)
            .filter(found -> found.layer() == Layer.LLMS_TXT && found.severity() == Severity.ERROR)
            .distinct()
            .mapToLong(Finding::count)
            .sum();
    if (errors > 0) {
      return scoring.deadLinks() > 0
          ? "The llms.txt sends agents to "
              + atLeast
              + Texts.count(scoring.deadLinks(), "dead link")
              + "."
          : "The llms.txt has " + atLeast + Texts.count(errors, "error") + " to fix.";
    }
    if (isCutShort) {
      return "Too little could be checked to say whether the llms.txt works.";
    }
    if (decision.result() != Decision.Result.PASSES) {
      return decision.message();
    }
    if (score < FAIR) {
      return "The llms.txt gives agents little to go on.";
    }
    String state =
        score == 100
            ? "is in good shape"
            : score >= GOOD
                ? "is in good shape, with a little left to gain"
                : "works, and could tell agents more";
    return (scoring.sawAll() ? "The llms.txt " : "As far as it was checked, the llms.txt ")
        + state
        + ".";
  }
}
