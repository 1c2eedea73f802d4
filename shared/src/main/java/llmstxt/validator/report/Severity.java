package llmstxt.validator.report;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How much a finding matters, worst first. */
public enum Severity {
  @JsonProperty("error")
  ERROR,
  @JsonProperty("warning")
  WARNING,
  @JsonProperty("info")
  INFO
}
