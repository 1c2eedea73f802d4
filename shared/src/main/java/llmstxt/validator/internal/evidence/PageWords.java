package llmstxt.validator.internal.evidence;

/**
 * What a page says of itself, each as one line of plain text, or "". None is garbled, so each may
 * be copied into an llms.txt.
 *
 * @param heading an HTML page's first H1
 * @param stated its meta description, or the description in its front matter
 * @param opening its first real sentence
 */
public record PageWords(String title, String heading, String stated, String opening) {
  public static final PageWords NONE = new PageWords("", "", "", "");
}
