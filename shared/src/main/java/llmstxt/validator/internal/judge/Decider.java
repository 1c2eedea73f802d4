package llmstxt.validator.internal.judge;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import llmstxt.validator.internal.check.Gate;
import llmstxt.validator.internal.check.LayerResult;
import llmstxt.validator.internal.evidence.OpenQuestion;
import llmstxt.validator.internal.layers.Layers;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.LayerReport;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Status;
import org.jspecify.annotations.Nullable;

/**
 * Makes a report's one {@link Decision}. A known fault fails the check even if the check is
 * incomplete.
 */
final class Decider {
  private static final int FEWEST_LOST_LINKS = 3;
  private static final String IF_MEANT = "If that is meant, write the baseline again.";

  private final Gate gate;
  private final Map<Layer, LayerReport> layers;

  private record Cause(String reason, String message) {}

  Decider(Gate gate, Map<Layer, LayerReport> layers) {
    this.gate = gate;
    this.layers = layers;
  }

  /** {@code cutShort} is what kept the check of the scored layer from its end, if anything did. */
  Decision decide(
      LayerResult.Scoring scoring, List<Fault> faults, Optional<OpenQuestion> cutShort) {
    Optional<Cause> gap =
        cutShort
            .filter(
                question ->
                    gate.layers().contains(scoring.layer())
                        || gate.minScore() > 0
                        || gate.minCoverage() > 0)
            .map(question -> new Cause(question.id(), question.summary()))
            .or(this::unprovenLayer)
            .or(this::unprovenCoverage);
    BiFunction<Decision.Result, Cause, Decision> because =
        (result, cause) -> new Decision(result, cause.reason(), cause.message(), gap.isPresent());
    return missingLayer()
        .or(() -> failingFault(faults))
        .or(this::collapse)
        .or(() -> lowScore(scoring.score()))
        .or(this::lowCoverage)
        .map(cause -> because.apply(Decision.Result.FAILS, cause))
        .or(() -> gap.map(cause -> because.apply(Decision.Result.UNDECIDED, cause)))
        .orElseGet(() -> new Decision(Decision.Result.PASSES, null, whyItPasses(faults), false));
  }

  private String whyItPasses(List<Fault> faults) {
    if (gate.baseline() != null
        && faults.stream()
            .anyMatch(
                fault ->
                    !isKnown(fault)
                        && fault.finding().severity() == Severity.WARNING
                        && !gate.failsOn(fault.finding())
                        && gate.layers().contains(fault.finding().layer()))) {
      return "There are new warnings, but the check is not set to fail on warnings.";
    }
    return faults.stream().anyMatch(fault -> gate.failsOn(fault.finding()) && isKnown(fault))
        ? "The baseline holds every fault that would fail the check."
        : "Nothing was found that fails the check.";
  }

  private Optional<Cause> missingLayer() {
    return judged()
        .filter(layer -> !isUnproven(layer) && status(layer) != Status.PRESENT)
        .filter(layer -> !gate.isKnown(Fault.fingerprint(layer, status(layer))))
        .findFirst()
        .map(layer -> ofStatus(layer, "is " + Texts.id(status(layer))));
  }

  private Optional<Cause> unprovenLayer() {
    return judged()
        .filter(this::isUnproven)
        .findFirst()
        .map(
            layer ->
                ofStatus(
                    layer,
                    status(layer) == Status.DECLARED
                        ? "is declared, and could not be confirmed"
                        : "could not be checked"));
  }

  private Cause ofStatus(Layer layer, String phrase) {
    return new Cause(
        "layer-" + Texts.id(status(layer)), Layers.of(layer).profile().name() + " " + phrase + ".");
  }

  private Optional<Cause> failingFault(List<Fault> faults) {
    return worstFailing(faults)
        .map(
            worst ->
                new Cause(
                    worst.rule(),
                    faults.stream().anyMatch(this::isKnown)
                        ? worst.title() + ", which the baseline does not hold."
                        : worst.headline() + "."));
  }

  /** Of the findings that fail the check, the most severe, and of those the costliest. */
  Optional<Finding> worstFailing(List<Fault> faults) {
    return faults.stream()
        .filter(
            fault ->
                gate.failsOn(fault.finding())
                    && !isUnproven(fault.finding().layer())
                    && !isKnown(fault))
        .map(Fault::finding)
        .min(
            Comparator.comparing(Finding::severity).thenComparingInt(finding -> -finding.points()));
  }

  private LlmsTxt file() {
    return (LlmsTxt) requireNonNull(layers.get(Layer.LLMS_TXT));
  }

  /**
   * Less than half of what the baseline records. A small site must lose more than a page or two.
   */
  private Optional<Cause> collapse() {
    LlmsTxt.Gets before = gate.baseline() == null ? null : gate.baseline().gets();
    LlmsTxt.Gets now = file().gets();
    if (before == null || now == null) {
      return Optional.empty();
    } else if (now.links() * 2 < before.links()
        && before.links() - now.links() >= FEWEST_LOST_LINKS) {
      return Optional.of(
          new Cause(
              "index-collapsed",
              "The index has "
                  + Texts.count(now.links(), "link")
                  + " left, of the baseline's "
                  + Message.of("{}", before.links())
                  + ". "
                  + IF_MEANT));
    }
    return before.characters() == null
            || now.characters() == null
            || now.characters() * 2 >= before.characters()
        ? Optional.empty()
        : Optional.of(
            new Cause(
                "text-collapsed",
                "The listed pages have "
                    + 100 * now.characters() / before.characters()
                    + "% of the text that the baseline records. "
                    + IF_MEANT));
  }

  /**
   * The percentage of the site's pages that is reached, rounded down; empty if they are not known.
   */
  private Optional<Integer> coverage() {
    LlmsTxt.Coverage coverage = file().coverage();
    return coverage == null || coverage.pages() == null || coverage.reached() == null
        ? Optional.empty()
        : Optional.of(
            coverage.pages() == 0 ? 100 : (int) (100L * coverage.reached() / coverage.pages()));
  }

  private Optional<Cause> lowCoverage() {
    return coverage()
        .filter(
            percent ->
                percent < gate.minCoverage()
                    && Boolean.TRUE.equals(requireNonNull(file().coverage()).exact()))
        .map(
            percent ->
                new Cause(
                    "min-coverage",
                    "The file reaches "
                        + percent
                        + "% of the site's pages, under the required "
                        + gate.minCoverage()
                        + "%."));
  }

  private Optional<Cause> unprovenCoverage() {
    return coverage().orElse(0) >= gate.minCoverage() || lowCoverage().isPresent()
        ? Optional.empty()
        : Optional.of(
            new Cause(
                "coverage-unknown",
                coverage()
                    .map(
                        percent ->
                            "The file reaches at least "
                                + percent
                                + "% of the site's pages, and not all that it lists were read.")
                    .orElse("The site's pages are not known, so the coverage is not either.")));
  }

  /** Unchecked parts cost no points, so a low score fails even an incomplete check. */
  private Optional<Cause> lowScore(@Nullable Integer score) {
    return score == null || score >= gate.minScore()
        ? Optional.empty()
        : Optional.of(
            new Cause(
                "min-score",
                "The score of " + score + " is under the required " + gate.minScore() + "."));
  }

  private boolean isKnown(Fault fault) {
    return gate.isKnown(fault.fingerprint());
  }

  private Stream<Layer> judged() {
    return gate.layers().stream().sorted();
  }

  private boolean isUnproven(Layer layer) {
    return status(layer) == Status.UNKNOWN || status(layer) == Status.DECLARED;
  }

  /** A draft has no other layers, so they could not be checked. */
  private Status status(Layer layer) {
    LayerReport checked = layers.get(layer);
    return checked == null ? Status.UNKNOWN : checked.status();
  }
}
