package llmstxt.validator.report;

/**
 * The verdicts on the file's distinct http(s) targets. The four add up to {@code total}.
 *
 * @param unverified asked, but the answer gave no verdict
 * @param unchecked not asked, or cut off by the check's own deadline
 */
public record LinkCounts(int total, int ok, int broken, int unverified, int unchecked) {}
