package llmstxt.validator.internal.layers.llmstxt.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.Checks;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;

/** One rule on one text. Each case also runs with CRLF and a BOM, which must change nothing. */
final class RuleCase {
  /** A title, a summary and a section's heading. What follows starts on line 7. */
  static final String TOP = "# Tide\n\n> Tide tables.\n\n## Docs\n\n";

  private final String rule;
  private final Report report;

  private RuleCase(String rule, String text) {
    this.rule = rule;
    report = Checks.draft(text);
    Report saved = Checks.draft("\uFEFF" + text.replace("\n", "\r\n"));
    assertThat(saved.deductions()).isEqualTo(report.deductions());
    assertThat(places(saved)).isEqualTo(places(report));
    if (text.contains("\n")) {
      assertThat(saved.fixed())
          .isEqualTo(
              report.fixed() == null ? null : "\uFEFF" + report.fixed().replace("\n", "\r\n"));
    }
  }

  static RuleCase file(String rule, String text) {
    return new RuleCase(rule, text);
  }

  /** The lines of a section, from line 7. */
  static RuleCase section(String rule, String lines) {
    return new RuleCase(rule, TOP + lines + "\n");
  }

  private List<String> places(Report of) {
    return of.findings().stream()
        .filter(finding -> finding.rule().equals(rule))
        .flatMap(
            finding ->
                finding.places().isEmpty()
                    ? Stream.of("file")
                    : finding.places().stream().map(place -> place.line() + ":" + place.column()))
        .toList();
  }

  /** Each place as "line:column", or "file". */
  RuleCase findsAt(String... places) {
    assertThat(places(report)).containsExactly(places);
    return this;
  }

  /** Its findings are tips, and cost no points. */
  void isOnlyATip() {
    assertThat(severities()).containsExactly(Severity.INFO);
    assertThat(report.deductions()).extracting(Deduction::rule).doesNotContain(rule);
  }

  /** The severity of each of its findings. The first must bear all the points. */
  void costs(int points, Severity... severities) {
    assertThat(severities()).containsExactly(severities);
    assertThat(report.deductions())
        .filteredOn(Deduction::rule, rule)
        .extracting(Deduction::points)
        .containsExactly(points);
    assertThat(findings().findFirst().orElseThrow().points()).isEqualTo(points);
  }

  private Stream<Finding> findings() {
    return report.findings().stream().filter(finding -> finding.rule().equals(rule));
  }

  private List<Severity> severities() {
    return findings().map(Finding::severity).toList();
  }

  void says(String message) {
    assertThat(findings().map(Finding::message)).containsExactly(message);
  }

  void findsNothing() {
    assertThat(places(report)).isEmpty();
  }

  void fixesTo(String text) {
    assertThat(report.fixed()).isEqualTo(text);
    assertThat(report.fix().rules()).contains(rule);
  }

  void fixesSectionTo(String lines) {
    fixesTo(TOP + lines + "\n");
  }

  void fixesNothing() {
    assertThat(report.fixed()).isNull();
  }
}
