package llmstxt.validator.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One cause, however often it occurs. {@code line}, {@code column} and {@code url} repeat the first
 * place.
 *
 * @param rule the rule's stable id
 * @param count how often it occurs; {@code places} may list fewer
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
    int count,
    @Nullable Integer fixable,
    List<Place> places) {}
