package llmstxt.validator.report;

import com.fasterxml.jackson.annotation.JsonValue;

/** The ways in which a site can be ready for agents. A later release may add more. */
public enum Layer {
  LLMS_TXT("llmsTxt"),
  WEBMCP("webmcp"),
  A2A("a2a"),
  MCP("mcp"),
  SKILLS("skills"),
  API_CATALOG("apiCatalog");

  private final String id;

  Layer(String id) {
    this.id = id;
  }

  /** Its name in the report and on the command line. */
  @JsonValue
  public String id() {
    return id;
  }
}
