package llmstxt.validator.internal.evidence;

import java.util.ArrayList;
import java.util.List;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What an agent gets from a link.
 *
 * @param tokens an estimate for its text, without a page's markup; a lower bound if truncated
 * @param size null if a first read holds all of it
 * @param twin the Markdown version that the page names with {@code rel=alternate}
 * @param pointsBack whether the page's text names an llms.txt
 * @param fragmentsUnknown why a fragment that was not found may still be there
 */
public record Content(
    Kind kind,
    int tokens,
    boolean truncated,
    @Nullable PageSize size,
    @Nullable HttpUrl twin,
    boolean pointsBack,
    List<Flaw> flaws,
    @Nullable Obstacle fragmentsUnknown,
    PageWords words) {
  public static Content of(Kind kind, int tokens, boolean truncated) {
    return new Content(kind, tokens, truncated, null, null, false, List.of(), null, PageWords.NONE);
  }

  /** The same content, with what came of looking for its links' fragments. */
  public Content withMissing(Outcome<List<String>> fragments) {
    List<Flaw> all = new ArrayList<>(flaws);
    fragments
        .seen()
        .orElse(List.of())
        .forEach(name -> all.add(new Flaw(Flaw.Kind.ANCHOR_MISSING, name)));
    return new Content(
        kind,
        tokens,
        truncated,
        size,
        twin,
        pointsBack,
        List.copyOf(all),
        fragments.unanswered().orElse(null),
        words);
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
    BINARY,
    /** Only the link's verdict was taken. */
    UNREAD
  }

  public Content with(PageWords more) {
    return new Content(
        kind, tokens, truncated, size, twin, pointsBack, flaws, fragmentsUnknown, more);
  }
}
