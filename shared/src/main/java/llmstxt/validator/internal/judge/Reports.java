package llmstxt.validator.internal.judge;

import llmstxt.validator.report.Report;
import org.jspecify.annotations.Nullable;

/** Copies of a report with one thing changed. */
public final class Reports {
  private Reports() {}

  public static Report asCached(Report report) {
    return copy(report, report.fixed(), report.fix(), true);
  }

  public static Report withoutFixed(Report report, String why) {
    Report.Fix fix = report.fix();
    return fix == null || report.fixed() == null
        ? report
        : copy(report, null, new Report.Fix(fix.score(), fix.rules(), why), report.cached());
  }

  private static Report copy(
      Report report, @Nullable String fixed, Report.@Nullable Fix fix, boolean cached) {
    return new Report(
        report.url(),
        report.score(),
        report.deductions(),
        report.complete(),
        report.incomplete(),
        report.llmsTxt(),
        report.webmcp(),
        report.a2a(),
        report.findings(),
        fixed,
        fix,
        report.checkedAt(),
        cached,
        report.rulesVersion());
  }
}
