package llmstxt.validator.report;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The points that one rule cost, and the part of the score that they come from. */
public record Deduction(String rule, int points, Part part) {
  /** The four parts of the score. */
  public enum Part {
    /** The llms.txt itself: whether agents may read it, and its form. */
    @JsonProperty("file")
    FILE,
    /** Whether its links work. */
    @JsonProperty("links")
    LINKS,
    /** How much of the site it leads to. */
    @JsonProperty("reach")
    REACH,
    /** What arrives of the pages. */
    @JsonProperty("pages")
    PAGES
  }
}
