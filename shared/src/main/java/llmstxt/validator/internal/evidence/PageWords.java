package llmstxt.validator.internal.evidence;

import java.util.List;

/**
 * What a page says of itself, each as one line of plain text, or "". None is garbled, so each may
 * be copied into an llms.txt.
 *
 * @param heading an HTML page's first H1
 * @param stated its meta description, or the description in its front matter
 * @param opening its first real sentence
 * @param sections its first few H2 headings
 */
public record PageWords(
    String title, String heading, String stated, String opening, List<String> sections) {
  public static final PageWords NONE = new PageWords("", "", "", "", List.of());

  /** These words of an HTML page, with those of its Markdown where it has none. */
  public PageWords or(PageWords markdown) {
    return new PageWords(
        title.isEmpty() ? markdown.title : title,
        heading.isEmpty() ? markdown.heading : heading,
        stated.isEmpty() ? markdown.stated : stated,
        opening.isEmpty() ? markdown.opening : opening,
        sections.isEmpty() ? markdown.sections : sections);
  }
}
