package llmstxt.validator.internal.evidence;

/**
 * Something that a generator left in a page's Markdown.
 *
 * @param name that of the component or the shortcode, or ""
 * @param text its start, as written
 */
public record Leftover(Kind kind, int line, String name, String text) {
  /** What was left. */
  public enum Kind {
    /** A shortcode, an include or a component that stands in place of content. */
    PLACEHOLDER,
    /** A template's variable, which only the HTML page can tell from an example. */
    VARIABLE,
    /** A tag around content that is there. */
    WRAPPER,
    UNCLOSED_FENCE
  }
}
