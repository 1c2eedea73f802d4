package llmstxt.validator.internal.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import llmstxt.validator.report.Basis;
import llmstxt.validator.report.Severity;

/** What one rule found. It has at least one occurrence. */
public record Ruling(About about, List<Occurrence> occurrences) {
  public static <E> List<Ruling> of(List<Rule<E>> rules, E evidence) {
    List<Ruling> rulings = new ArrayList<>();
    for (Rule<E> rule : rules) {
      if (Thread.currentThread().isInterrupted()) {
        throw new java.util.concurrent.CancellationException("Nobody waits for these rulings");
      }
      Findings findings = new Findings();
      rule.check(evidence, findings);
      if (!findings.occurrences().isEmpty()) {
        rulings.add(new Ruling(rule.about(), findings.occurrences()));
      }
    }
    return rulings;
  }

  public static boolean conform(List<Ruling> rulings) {
    return rulings.stream()
        .noneMatch(
            ruling ->
                ruling.about.basis() == Basis.SPEC && ruling.about.severity() == Severity.ERROR);
  }

  public static Optional<Ruling> firstError(List<Ruling> rulings) {
    return rulings.stream().filter(ruling -> ruling.about.severity() == Severity.ERROR).findFirst();
  }

  /** The occurrences that rest on more than a word list. Only these cost points. */
  public List<Occurrence> certain() {
    return occurrences.stream().filter(occurrence -> !occurrence.isGuess()).toList();
  }

  public String firstMessage() {
    return occurrences.get(0).message().toString();
  }
}
