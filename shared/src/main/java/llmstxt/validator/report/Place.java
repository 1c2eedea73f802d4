package llmstxt.validator.report;

import org.jspecify.annotations.Nullable;

/**
 * One occurrence of a finding. Lines and columns count from 1, columns in UTF-16 units.
 *
 * @param file the page or the nested index that the line is in; null for the main file
 * @param source the line's text, or the part of it around the place
 * @param sourceColumn the column at which {@code source} starts, where that is not 1
 * @param suggestion what might stand here instead; the owner decides
 * @param fingerprint names this occurrence, and stays the same when lines move
 */
public record Place(
    @Nullable Integer line,
    @Nullable Integer column,
    @Nullable Integer endColumn,
    @Nullable String url,
    @Nullable String file,
    @Nullable String message,
    @Nullable String source,
    @Nullable Integer sourceColumn,
    @Nullable String suggestion,
    @Nullable String fingerprint) {}
