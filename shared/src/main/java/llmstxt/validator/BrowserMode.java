package llmstxt.validator;

/** When a real browser loads the page, to confirm its WebMCP tools. */
public enum BrowserMode {
  /** When the source has a hint of tools, or could not all be read. */
  AUTO,
  ALWAYS,
  NEVER
}
