package llmstxt.validator.internal.document;

/**
 * A top-level Markdown block.
 *
 * @param level a heading's level, or 0
 * @param text the plain text of a heading or a quote, or ""
 * @param section its index in {@link Document#sections}, or -1 above the first section
 */
public record Block(Kind kind, Span span, int level, String text, int section) {
  /** What kind of block. */
  public enum Kind {
    HEADING,
    QUOTE,
    LIST,
    PARAGRAPH,
    FENCED_CODE,
    INDENTED_CODE,
    HTML,
    RULE,
    DEFINITION
  }
}
