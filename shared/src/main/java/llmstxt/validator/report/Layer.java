package llmstxt.validator.report;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The three ways in which a site can be ready for agents. */
public enum Layer {
  @JsonProperty("llmsTxt")
  LLMS_TXT,
  @JsonProperty("webmcp")
  WEBMCP,
  @JsonProperty("a2a")
  A2A
}
