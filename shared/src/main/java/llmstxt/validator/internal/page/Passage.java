package llmstxt.validator.internal.page;

/**
 * One block of a page's own text, without markup.
 *
 * @param level the heading level, or 0 if it is not a heading
 * @param prose the text without the names of its links
 */
public record Passage(Kind kind, int level, String text, String prose, Role role) {
  /** What the block is. */
  public enum Kind {
    HEADING,
    PARAGRAPH,
    ITEM,
    QUOTE,
    CELL,
    CODE,
    /** Text in a form, a dialog or a cookie notice, or hidden at first. */
    NOTICE,
    /** Text outside any paragraph. */
    OTHER
  }

  /** Whether the page's Markdown should have it. */
  public enum Role {
    CONTENT,
    /** Content in the panel of a tab. */
    TAB,
    /** What the theme adds, such as a table of contents or a feedback form. */
    THEME
  }
}
