package llmstxt.validator.internal.check;

import llmstxt.validator.Options;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.Ignored;

/**
 * What a caller wants to see of a check. No part of it changes what is asked of the site.
 *
 * @param options of which only those that shape a view are read
 * @param deadline bounds the work on the corrected file
 */
public record View(Ignored ignored, Options options, Deadline deadline) {
  /** How many places a finding lists. */
  public int places() {
    return options.allPlaces() ? Limits.OCCURRENCES : Limits.PLACES;
  }

  public int nestedPlaces() {
    return options.allPlaces() ? Limits.OCCURRENCES : Limits.NESTED_PLACES;
  }
}
