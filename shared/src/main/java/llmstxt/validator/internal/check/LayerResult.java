package llmstxt.validator.internal.check;

import java.util.List;
import java.util.function.Function;
import llmstxt.validator.internal.rules.Fingerprints;
import llmstxt.validator.internal.rules.Grouping;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Improvement;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.LayerReport;
import llmstxt.validator.report.Report;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * One layer's share of the report.
 *
 * @param findings worst first
 * @param scoring null for every layer but the llms.txt
 */
public record LayerResult(LayerReport report, List<Finding> findings, @Nullable Scoring scoring) {
  /**
   * What the report's score and headline are made of.
   *
   * @param headline writes the headline for a given decision
   */
  public record Scoring(
      Layer layer,
      @Nullable Integer score,
      List<Deduction> deductions,
      Function<Decision, String> headline,
      List<String> figures,
      Report.@Nullable Sample sample,
      Files files) {}

  /** The texts that the caller asked for. */
  public record Files(
      @Nullable String fixed,
      Report.@Nullable Fix fix,
      @Nullable String improved,
      @Nullable Improvement improvement,
      Report.@Nullable Text source) {
    public static final Files NONE = new Files(null, null, null, null, null);
  }

  /** For a layer that has no points, and no places in a file. */
  public static LayerResult of(
      LayerReport report, List<RuleResult> results, View view, HttpUrl site) {
    return new LayerResult(
        report,
        new Grouping(null, new Fingerprints(site), view.places(), view.gate().baseline())
            .findings(view.ignored().leaveOut(results), List.of()),
        null);
  }
}
