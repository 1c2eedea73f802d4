package llmstxt.validator.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One cause, however often it occurs. {@code line}, {@code column}, {@code url}, {@code file} and
 * {@code fingerprint} are those of the first occurrence.
 *
 * @param rule the rule's stable id
 * @param count how often it occurs; {@code places} may list fewer
 * @param newCount with a baseline, how many of the occurrences it does not hold. Those are the
 *     first places. Null for a tip.
 * @param headline the title with the count in it, such as "34 links are dead"
 * @param points what mending it would add to the score
 * @param fixable how many of the occurrences have a safe edit, if any
 */
public record Finding(
    String rule,
    Layer layer,
    Severity severity,
    Basis basis,
    String title,
    String message,
    String why,
    String remedy,
    @Nullable Integer line,
    @Nullable Integer column,
    @Nullable String url,
    @Nullable String file,
    int count,
    @Nullable Integer newCount,
    @Nullable Integer fixable,
    List<Place> places,
    @Nullable String fingerprint,
    String headline,
    int points) {
  /** Whether it has an occurrence that the baseline does not hold. */
  public boolean hasNew() {
    return newCount != null && newCount > 0;
  }

  Finding cut(int most) {
    return new Finding(
        rule,
        layer,
        severity,
        basis,
        title,
        message,
        why,
        remedy,
        line,
        column,
        url,
        file,
        count,
        newCount,
        fixable,
        places.stream().limit(most).toList(),
        fingerprint,
        headline,
        points);
  }
}
