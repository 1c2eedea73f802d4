package llmstxt.validator.report;

import org.jspecify.annotations.Nullable;

/**
 * One tool or agent that the site's owner asked to have run. Only the command line does that.
 *
 * @param result {@code answered}, {@code failed} or {@code left-alone}
 * @param sent the input or the message; null if nothing was sent
 * @param detail what came back, cut short, or why it was left alone
 */
public record Trial(String name, String result, @Nullable String sent, String detail) {}
