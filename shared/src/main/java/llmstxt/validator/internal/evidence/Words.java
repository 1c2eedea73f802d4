package llmstxt.validator.internal.evidence;

/**
 * What a page says of itself, each as one line of plain text, or "".
 *
 * @param stated its meta description, or the description in its front matter
 * @param opening its first real sentence
 */
public record Words(String title, String stated, String opening) {
  public static final Words NONE = new Words("", "", "");
}
