package llmstxt.validator.internal.judge;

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
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.LayerReport;
import llmstxt.validator.report.Status;
import org.jspecify.annotations.Nullable;

/**
 * Makes a report's one {@link Decision}. A known fault fails the check even if the check is
 * incomplete.
 */
final class Decider {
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
            .filter(question -> gate.layers().contains(scoring.layer()) || gate.minScore() > 0)
            .map(question -> new Cause(question.id(), question.summary()))
            .or(this::unprovenLayer);
    BiFunction<Decision.Result, Cause, Decision> because =
        (result, cause) -> new Decision(result, cause.reason(), cause.message(), gap.isPresent());
    return missingLayer()
        .or(() -> failingFault(faults))
        .or(() -> lowScore(scoring.score()))
        .map(cause -> because.apply(Decision.Result.FAILS, cause))
        .or(() -> gap.map(cause -> because.apply(Decision.Result.UNDECIDED, cause)))
        .orElseGet(() -> new Decision(Decision.Result.PASSES, null, whyItPasses(faults), false));
  }

  private String whyItPasses(List<Fault> faults) {
    return faults.stream().anyMatch(fault -> gate.failsOn(fault.finding()) && isKnown(fault))
        ? "The baseline holds every fault that would fail the check."
        : "Nothing was found that fails the check.";
  }

  private Optional<Cause> missingLayer() {
    return judged()
        .filter(layer -> !isUnproven(layer) && status(layer) != Status.PRESENT)
        .filter(layer -> !gate.isKnown().test(Fault.fingerprint(layer, status(layer))))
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
                        ? "is declared, and was not seen to work"
                        : "could not be checked"));
  }

  private Cause ofStatus(Layer layer, String phrase) {
    return new Cause(
        "layer-" + Texts.id(status(layer)), Layers.of(layer).profile().name() + " " + phrase + ".");
  }

  private Optional<Cause> failingFault(List<Fault> faults) {
    return faults.stream()
        .filter(fault -> gate.failsOn(fault.finding()) && !isUnproven(fault.finding().layer()))
        .filter(fault -> !isKnown(fault))
        .map(Fault::finding)
        .min(Comparator.comparing(Finding::severity))
        .map(
            worst ->
                new Cause(
                    worst.rule(),
                    faults.stream().anyMatch(this::isKnown)
                        ? worst.title() + ", which the baseline does not hold."
                        : worst.headline() + "."));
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
    return gate.isKnown().test(fault.fingerprint());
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
