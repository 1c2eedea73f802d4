package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.Map;
import okhttp3.HttpUrl;

/**
 * An attempt to get one HTML page as Markdown.
 *
 * @param ways each way that worked, with the address that gave Markdown
 * @param conclusive whether every attempt that failed got a clear "no"
 */
public record MarkdownTrial(HttpUrl page, Map<Way, HttpUrl> ways, boolean conclusive) {
  /** The ways of serving Markdown. */
  public enum Way {
    /** The page's own address, with {@code Accept: text/markdown}. */
    ACCEPT,
    /** The address with ".md" added, as the specification suggests. */
    TWIN,
    /** The address that the page names with {@code rel=alternate}. */
    ALTERNATE
  }
}
