package llmstxt.validator.internal.check;

import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.Ignored;
import llmstxt.validator.report.Report;

/**
 * What a caller wants to see of a check. No part of it changes what is asked of the site.
 *
 * @param deadline bounds the work on the corrected file
 */
public record View(
    Ignored ignored,
    Gate gate,
    boolean fix,
    boolean improve,
    boolean takesOffers,
    boolean source,
    boolean fullDetail,
    boolean allPlaces,
    Deadline deadline) {
  /** How many places a finding lists. */
  public int places() {
    return allPlaces
        ? Limits.OCCURRENCES
        : fullDetail ? Limits.PLACES_IN_FULL_DETAIL : Limits.PLACES;
  }

  public int nestedPlaces() {
    return allPlaces ? Limits.OCCURRENCES : Limits.NESTED_PLACES;
  }

  public View inFullDetail() {
    return new View(ignored, gate, fix, improve, takesOffers, source, true, allPlaces, deadline);
  }

  /** A report in full detail, cut down to this view. */
  public Report cut(Report full) {
    return full.cut(places(), fullDetail);
  }

  /** Whether its findings and its decision are those that every caller gets by default. */
  public boolean isUsual() {
    return ignored.isEmpty() && gate.equals(Gate.DEFAULT);
  }
}
