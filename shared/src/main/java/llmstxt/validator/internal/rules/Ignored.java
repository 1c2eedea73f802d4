package llmstxt.validator.internal.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.text.Glob;
import llmstxt.validator.internal.text.Texts;

/** The findings that the caller does not want, by rule and perhaps by URL. */
public final class Ignored {
  private final Map<String, List<Predicate<Occurrence>>> byRule = new HashMap<>();

  public Ignored(List<String> patterns, Set<String> ruleIds) {
    for (String pattern : patterns) {
      String[] parts = pattern.split(":", 2);
      if (!ruleIds.contains(parts[0])) {
        throw new InvalidInputException(
            "option-invalid", "There is no rule " + Texts.quote(parts[0]) + " to ignore.");
      }
      byRule
          .computeIfAbsent(parts[0], rule -> new ArrayList<>())
          .add(parts.length == 1 ? occurrence -> true : matching(parts[1]));
    }
  }

  private static Predicate<Occurrence> matching(String glob) {
    Predicate<String> matches = Glob.of(glob);
    return occurrence -> occurrence.url() != null && matches.test(occurrence.url());
  }

  /**
   * The rulings without the unwanted occurrences. Statuses and {@code conforms} still count them.
   */
  public List<RuleResult> leaveOut(List<RuleResult> results) {
    return results.stream()
        .map(
            result ->
                new RuleResult(result.about(), filter(result.about().id(), result.occurrences())))
        .filter(result -> !result.occurrences().isEmpty())
        .toList();
  }

  private List<Occurrence> filter(String rule, List<Occurrence> occurrences) {
    List<Predicate<Occurrence>> unwanted = byRule.get(rule);
    return unwanted == null
        ? occurrences
        : occurrences.stream()
            .filter(occurrence -> unwanted.stream().noneMatch(test -> test.test(occurrence)))
            .toList();
  }

  public boolean isEmpty() {
    return byRule.isEmpty();
  }
}
