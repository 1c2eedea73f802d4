package llmstxt.validator.internal.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import llmstxt.validator.report.Basis;
import llmstxt.validator.report.Severity;

/** What one rule found. It has at least one occurrence. */
public record RuleResult(About about, List<Occurrence> occurrences) {
  public static <E> List<RuleResult> of(List<Rule<E>> rules, E evidence) {
    List<RuleResult> results = new ArrayList<>();
    for (Rule<E> rule : rules) {
      if (Thread.currentThread().isInterrupted()) {
        throw new java.util.concurrent.CancellationException("Nobody waits for these rulings");
      }
      Findings findings = new Findings();
      rule.check(evidence, findings);
      if (!findings.occurrences().isEmpty()) {
        results.add(new RuleResult(rule.about(), findings.occurrences()));
      }
    }
    return results;
  }

  /** One result for each rule, from the results of several files. */
  public static List<RuleResult> merge(Stream<RuleResult> results) {
    Map<String, RuleResult> byRule = new LinkedHashMap<>();
    results.forEach(
        result ->
            byRule
                .computeIfAbsent(
                    result.about.id(), id -> new RuleResult(result.about, new ArrayList<>()))
                .occurrences
                .addAll(result.occurrences));
    return List.copyOf(byRule.values());
  }

  public static boolean conform(List<RuleResult> results) {
    return results.stream()
        .noneMatch(
            result ->
                result.about.basis() == Basis.SPEC && result.about.severity() == Severity.ERROR);
  }

  public static Optional<RuleResult> firstError(List<RuleResult> results) {
    return results.stream().filter(result -> result.about.severity() == Severity.ERROR).findFirst();
  }

  /** The occurrences that are more than tips. Only these cost points. */
  public List<Occurrence> certain() {
    return occurrences.stream()
        .filter(occurrence -> occurrence.severity(about) != Severity.INFO)
        .toList();
  }

  public String firstMessage() {
    return occurrences.get(0).message().toString();
  }
}
