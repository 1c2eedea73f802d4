package llmstxt.validator.report;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What was seen of one layer. */
public enum Status {
  /**
   * The file was served, a browser listed a tool with something behind it, or the endpoint answered
   * in its protocol. No tool is run and no message is sent, unless the owner asks.
   */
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
