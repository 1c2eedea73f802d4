package llmstxt.validator.report;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What was seen of one layer. */
public enum Status {
  /** It was seen to work. */
  @JsonProperty("present")
  PRESENT,
  /** The site says that it has it, and it could not be tried. */
  @JsonProperty("declared")
  DECLARED,
  /** The site says that it has it, and it does not work. */
  @JsonProperty("broken")
  BROKEN,
  /** The site does not have it. */
  @JsonProperty("absent")
  ABSENT,
  /** It could not be checked. */
  @JsonProperty("unknown")
  UNKNOWN
}
