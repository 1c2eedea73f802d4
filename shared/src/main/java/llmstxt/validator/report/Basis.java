package llmstxt.validator.report;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a finding rests on. */
public enum Basis {
  /** A specification requires it. */
  @JsonProperty("spec")
  SPEC,
  /** No specification requires it, but agents fare better with it. */
  @JsonProperty("advice")
  ADVICE
}
