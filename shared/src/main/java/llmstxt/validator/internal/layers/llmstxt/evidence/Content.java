package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.List;
import llmstxt.validator.internal.evidence.Words;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What an agent gets from a link.
 *
 * @param tokens an estimate for its text, without a page's markup; a lower bound if truncated
 * @param twin the Markdown version that the page names with {@code rel=alternate}
 * @param pointsBack whether the page names an llms.txt
 */
public record Content(
    Kind kind,
    int tokens,
    boolean truncated,
    @Nullable HttpUrl twin,
    boolean pointsBack,
    List<Flaw> flaws,
    Words words) {
  public static Content of(Kind kind, int tokens, boolean truncated) {
    return new Content(kind, tokens, truncated, null, false, List.of(), Words.NONE);
  }

  public boolean isPage() {
    return kind == Kind.HTML || kind == Kind.SHELL;
  }

  /** How readable it is. */
  public enum Kind {
    MARKDOWN,
    /** Other text, such as JSON or XML. */
    TEXT,
    HTML,
    /** A page that has no text until JavaScript runs. */
    SHELL,
    BINARY
  }
}
