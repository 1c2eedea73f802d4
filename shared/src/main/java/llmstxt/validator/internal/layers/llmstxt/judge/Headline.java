package llmstxt.validator.internal.layers.llmstxt.judge;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.OpenQuestion;
import llmstxt.validator.internal.layers.llmstxt.evidence.LinkTally;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Severity;

/** Sums a check up in one sentence that an owner who is no programmer understands. */
final class Headline {
  static final String ABSENT =
      "This site has no llms.txt, so agents must guess which pages to read.";
  static final String UNKNOWN = "The llms.txt could not be checked.";

  private static final int GOOD = 90;
  private static final int FAIR = 60;

  private Headline() {}

  /** An error in the pages, or in robots.txt, is named, since the file itself may be faultless. */
  private static boolean isOfFile(Finding error) {
    Costs.Cost cost = Costs.table().get(error.rule());
    return !error.rule().startsWith("robots-")
        && (cost == null || cost.part() != Deduction.Part.PAGES);
  }

  /** A second sentence where the score does not rate the whole site; else "". */
  static String scope(LlmsFile file, LinkTally links) {
    if (links.asked() == 0 && links.total() > 0) {
      return " Only its text was rated: no link was checked.";
    }
    return file.serving() == null && links.total() > 0
        ? " Only its text and its links were rated, and not how much of the site it leads to."
        : "";
  }

  /** It says no more than was seen, and praises nothing that does not pass. */
  static String of(
      int score,
      Stream<Finding> findings,
      LinkTally links,
      List<OpenQuestion> openQuestions,
      Decision decision) {
    boolean isCutShort =
        openQuestions.stream().anyMatch(question -> question.cutsShort() && !question.wasChosen());
    String atLeast = isCutShort ? "at least " : "";
    int dead = links.count(LinkVerdict.Broken.class);
    List<Finding> all = findings.toList();
    List<Finding> errors =
        all.stream().filter(found -> found.severity() == Severity.ERROR).toList();
    if (!errors.isEmpty()) {
      // A file that is there, and lacks its content, is not what an owner knows as a dead link.
      long hollow =
          errors.stream()
              .filter(error -> error.rule().equals("link-hollow"))
              .mapToLong(Finding::count)
              .sum();
      return dead > 0 && hollow >= dead
          ? "The llms.txt sends agents to "
              + atLeast
              + Texts.count(dead, "file")
              + " with the content missing."
          : dead > 0
              ? "The llms.txt sends agents to " + atLeast + Texts.count(dead, "dead link") + "."
              : errors.stream().allMatch(Headline::isOfFile)
                  ? "The llms.txt has "
                      + atLeast
                      + Texts.count(errors.stream().mapToLong(Finding::count).sum(), "error")
                      + " to fix."
                  : errors.stream()
                          .filter(error -> !isOfFile(error))
                          .findFirst()
                          .orElseThrow()
                          .headline()
                      + ".";
    }
    if (isCutShort) {
      return "Too little could be checked to say whether the llms.txt works.";
    }
    if (decision.result() != Decision.Result.PASSES) {
      return decision.message();
    }
    if (all.stream()
        .anyMatch(
            found ->
                found.rule().equals("sitemap-section-left-out") && found.points() >= 100 - GOOD)) {
      return "The llms.txt leads agents to only a part of the site.";
    }
    Optional<Finding> inPages =
        all.stream()
            .filter(found -> !isOfFile(found) && found.points() >= 100 - GOOD)
            .max(Comparator.comparingInt(Finding::points));
    if (inPages.isPresent()) {
      return inPages.get().headline() + ".";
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
    return (links.withVerdict() == links.total() && openQuestions.isEmpty()
            ? "The llms.txt "
            : "As far as it was checked, the llms.txt ")
        + state
        + ".";
  }
}
