package llmstxt.validator.internal.judge;

import java.util.ArrayList;
import java.util.List;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Basis;
import llmstxt.validator.report.Severity;

/** What one rule found. It has at least one occurrence. */
record Ruling(About about, List<Occurrence> occurrences) {
  static <E> List<Ruling> of(List<Rule<E>> rules, E evidence, Ignored ignored) {
    List<Ruling> rulings = new ArrayList<>();
    for (Rule<E> rule : rules) {
      Findings findings = new Findings();
      rule.check(evidence, findings);
      List<Occurrence> kept = ignored.filter(rule.about().id(), findings.occurrences());
      if (!kept.isEmpty()) {
        rulings.add(new Ruling(rule.about(), kept));
      }
    }
    return rulings;
  }

  static boolean conform(List<Ruling> rulings) {
    return rulings.stream()
        .noneMatch(
            ruling ->
                ruling.about.basis() == Basis.SPEC && ruling.about.severity() == Severity.ERROR);
  }
}
