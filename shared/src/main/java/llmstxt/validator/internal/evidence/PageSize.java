package llmstxt.validator.internal.evidence;

/**
 * What fills a page that is longer than an agent's first read.
 *
 * @param characters a lower bound for HTML, which is counted as if it were converted to Markdown
 * @param bulk what takes the most room
 * @param percent how much of the page that is
 * @param percentPastCut how much of the page's own text the first read misses
 */
public record PageSize(int characters, Part bulk, int percent, int percentPastCut) {
  /** What a stretch of a page is. */
  public enum Part {
    TEXT,
    TABLES,
    /** Pictures that are embedded as data or as SVG. */
    PICTURES,
    /** HTML tags, styles and scripts inside Markdown. */
    MARKUP,
    NAVIGATION
  }
}
