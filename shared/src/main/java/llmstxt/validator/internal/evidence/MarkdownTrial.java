package llmstxt.validator.internal.evidence;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import okhttp3.HttpUrl;

/**
 * An attempt to get one HTML page as Markdown.
 *
 * @param ways each way that was tried, with the address at which it gave Markdown
 */
public record MarkdownTrial(HttpUrl page, Map<Way, Outcome<HttpUrl>> ways, List<Flaw> flaws) {
  public Map<Way, HttpUrl> waysThatWork() {
    Map<Way, HttpUrl> working = new EnumMap<>(Way.class);
    ways.forEach((way, outcome) -> outcome.seen().ifPresent(url -> working.put(way, url)));
    return working;
  }

  /** Whether this way was tried, and got a clear no. */
  public boolean rulesOut(Way way) {
    return ways.get(way) instanceof Outcome.No;
  }

  public boolean has(Flaw.Kind kind) {
    return flaws.stream().anyMatch(flaw -> flaw.kind() == kind);
  }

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
