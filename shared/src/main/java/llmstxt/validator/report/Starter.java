package llmstxt.validator.report;

import org.jspecify.annotations.Nullable;

/**
 * A first llms.txt for a site, made of the site's own words.
 *
 * @param text the file; null when there is too little to go on
 * @param reason a stable name for why there is no text
 * @param pages how many pages the file lists
 * @param message what was done, and what is left for the owner
 */
public record Starter(
    String url, @Nullable String text, @Nullable String reason, int pages, String message) {}
