package llmstxt.validator.internal.check;

import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.rules.Ignored;

/**
 * What a caller wants to see of a check. No part of it changes what is asked of the site.
 *
 * @param fix whether to make the corrected file
 * @param deadline bounds the work on the corrected file
 */
public record View(Ignored ignored, boolean fix, boolean fullDetail, Deadline deadline) {}
