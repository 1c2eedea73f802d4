package llmstxt.validator.internal.page;

import org.jspecify.annotations.Nullable;

/** Joins the pieces of text that a parser gives into passages. */
final class PassageBuilder {
  private final StringBuilder text = new StringBuilder();

  /** Null until a link makes it differ from the text. */
  private @Nullable StringBuilder prose;

  private boolean hasWordsOutsideCode;

  void add(String piece, boolean inLink, boolean inCode) {
    if (inLink && prose == null) {
      prose = new StringBuilder(text);
    }
    append(text, piece);
    if (!inLink && prose != null) {
      append(prose, piece);
    }
    hasWordsOutsideCode = hasWordsOutsideCode || (!inCode && !piece.isBlank());
  }

  private static void append(StringBuilder to, String piece) {
    boolean isAfterGap = to.isEmpty() || to.charAt(to.length() - 1) == ' ';
    to.append(isAfterGap && piece.startsWith(" ") ? piece.substring(1) : piece);
  }

  /** The passage so far, or null if it has no text. The next one starts empty. */
  @Nullable Passage end(Passage.Kind kind, int level, Passage.Role role) {
    String whole = text.isEmpty() ? "" : text.toString().strip();
    Passage passage =
        whole.isEmpty()
            ? null
            : new Passage(
                kind == Passage.Kind.PARAGRAPH && !hasWordsOutsideCode ? Passage.Kind.CODE : kind,
                level,
                whole,
                prose == null ? whole : prose.toString().strip(),
                role);
    text.setLength(0);
    prose = null;
    hasWordsOutsideCode = false;
    return passage;
  }
}
