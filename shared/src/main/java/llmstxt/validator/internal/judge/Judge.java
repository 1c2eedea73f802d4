package llmstxt.validator.internal.judge;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.check.LayerResult;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.evidence.LayerEvidence;
import llmstxt.validator.internal.evidence.OpenQuestion;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.layers.Layers;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.LayerReport;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Unanswered;
import org.jspecify.annotations.Nullable;

/** Builds one view of a check. The same evidence always gives the same report. */
public final class Judge {
  private static final int UNANSWERED_PER_LAYER = 10;

  private final View view;
  private final Deadline end;

  /** Work on the corrected file stops at the deadline, and all judging a little after it. */
  public Judge(View view) {
    this.view = view;
    end = view.deadline().plus(Limits.OVERTIME);
  }

  public Report report(Evidence evidence, Instant checkedAt, boolean cached) {

    Map<Layer, LayerReport> layers = new EnumMap<>(Layer.class);
    List<Finding> findings = new ArrayList<>();
    List<OpenQuestion> openQuestions = new ArrayList<>();
    List<Unanswered> unanswered = new ArrayList<>();
    LayerResult.Scoring scoring = null;
    for (LayerCheck<?> check : Layers.ALL) {
      Layer layer = check.profile().layer();
      LayerEvidence seen = evidence.layers().get(layer);
      if (seen != null) {
        LayerEvidence fallback = seen.unjudged().orElse(null);
        LayerResult result =
            fallback == null ? judge(check, seen) : inTime(check, seen).orElse(null);
        if (result == null) {
          seen = requireNonNull(fallback);
          result = judge(check, seen);
        }
        layers.put(layer, result.report());
        findings.addAll(result.findings());
        scoring = result.scoring() == null ? scoring : result.scoring();
        List<OpenQuestion> own =
            seen.openQuestions().stream()
                .filter(question -> !question.wasChosen())
                .sorted(Comparator.comparing(question -> !question.cutsShort()))
                .toList();
        openQuestions.addAll(own);
        own.stream()
            .map(question -> unanswered(layer, question))
            .distinct()
            .limit(UNANSWERED_PER_LAYER)
            .forEach(unanswered::add);
      }
    }
    findings.sort(
        Comparator.comparing((Finding finding) -> !finding.hasNew())
            .thenComparing(Finding::severity));
    requireNonNull(scoring, "One layer gives the score");
    List<Fault> faults = Fault.all(findings);
    Optional<OpenQuestion> cutShort =
        openQuestions.stream().filter(OpenQuestion::cutsShort).findFirst();
    Decider decider = new Decider(view.gate(), layers);
    Decision decision = decider.decide(scoring, faults, cutShort);
    return new Report(
        evidence.url() == null ? null : evidence.url().toString(),
        scoring.score(),
        scoring.headline().apply(decision),
        decision,
        scoring.figures(),
        decider
            .worstFailing(faults)
            .or(() -> costliest(findings, decision))
            .map(findings::indexOf)
            .orElse(null),
        scoring.deductions(),
        openQuestions.isEmpty(),
        cutShort.map(OpenQuestion::summary).orElseGet(() -> incomplete(openQuestions)),
        scoring.sample(),
        List.copyOf(unanswered),
        Collections.unmodifiableMap(layers),
        List.copyOf(findings),
        scoring.files().fixed(),
        scoring.files().fix(),
        scoring.files().improved(),
        scoring.files().improvement(),
        scoring.files().source(),
        null,
        null,
        null,
        null,
        checkedAt.truncatedTo(ChronoUnit.SECONDS).toString(),
        cached,
        Catalog.VERSION);
  }

  /**
   * Judges under the deadline, for evidence that may be very large. A rule cannot be interrupted,
   * so this runs on another thread, which is abandoned on a timeout.
   */
  private Optional<LayerResult> inTime(LayerCheck<?> check, LayerEvidence seen) {
    java.util.concurrent.FutureTask<LayerResult> work =
        new java.util.concurrent.FutureTask<>(() -> judge(check, seen));
    Workers.run(work);
    try {
      return end.await(work);
    } finally {
      work.cancel(true);
    }
  }

  private <E extends LayerEvidence> LayerResult judge(LayerCheck<E> check, LayerEvidence seen) {
    return check.judge(check.evidenceType().cast(seen), view);
  }

  /** Where no finding fails the check: the one behind its failure, or else what costs most. */
  private static Optional<Finding> costliest(List<Finding> findings, Decision decision) {
    String reason = String.valueOf(decision.reason());
    boolean isOfReach = reason.equals("min-coverage") || reason.endsWith("-collapsed");
    return findings.stream()
        .filter(
            finding ->
                isOfReach
                    ? finding.hasNew() || finding.rule().equals("sitemap-section-left-out")
                    : finding.points() > 0 || finding.severity() != Severity.INFO)
        .min(Comparator.comparingInt(finding -> -finding.points()));
  }

  private static Unanswered unanswered(Layer layer, OpenQuestion question) {
    return new Unanswered(
        layer,
        question.id(),
        question.summary() + (question.detail() == null ? "" : " " + question.detail()));
  }

  private static @Nullable String incomplete(List<OpenQuestion> openQuestions) {
    if (openQuestions.stream().anyMatch(question -> question.reason() == Reason.OUT_OF_TIME)) {
      return "Time ran out before everything was checked.";
    }
    return openQuestions.isEmpty() ? null : openQuestions.get(0).summary();
  }
}
