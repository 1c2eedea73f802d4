package llmstxt.validator.internal.judge;

import llmstxt.validator.report.Report;

/** Copies of a report with one thing changed. */
public final class Reports {
  private Reports() {}

  public static Report withoutFixed(Report report, String why) {
    Report.Fix fix = report.fix();
    if (fix == null || report.fixed() == null) {
      return report;
    }
    return new Report(
        report.url(),
        report.score(),
        report.deductions(),
        report.complete(),
        report.incomplete(),
        report.unanswered(),
        report.layers(),
        report.findings(),
        null,
        new Report.Fix(fix.score(), fix.rules(), why),
        report.checkedAt(),
        report.cached(),
        report.rulesVersion());
  }
}
