package llmstxt.validator.report;

/**
 * A question that the check could not answer. It costs no points, and gives no finding.
 *
 * @param reason a stable name for the cause; {@code out-of-time} if more time might have answered
 *     it
 * @param message what stays unknown, and why
 */
public record Unanswered(Layer layer, String reason, String message) {}
