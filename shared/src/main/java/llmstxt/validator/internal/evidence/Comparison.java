package llmstxt.validator.internal.evidence;

import java.util.List;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What a page's Markdown lacks of its HTML. All sizes count letters and digits.
 *
 * @param page the address of the HTML
 * @param size that of the page's own text
 * @param same how much of that the Markdown has word for word
 * @param extra how much of the Markdown is not on the page word for word
 * @param lost in the page's order. Past the first and the last few, pieces are only counted.
 * @param markdownSize null if a first read holds all of the Markdown
 */
public record Comparison(
    HttpUrl page,
    HttpUrl markdown,
    String pageHeading,
    String markdownHeading,
    int size,
    int same,
    int extra,
    List<Piece> lost,
    @Nullable PageSize markdownSize) {
  /** What a piece of a page is. */
  public enum Kind {
    PASSAGE,
    CODE_BLOCK,
    TABLE,
    TAB
  }

  /**
   * One piece, or several that are only counted.
   *
   * @param start its first words; "" if it is only counted
   */
  public record Piece(Kind kind, int count, int size, String start) {}

  /** Whether the Markdown may stand in for the page: it has lost a tenth at most. */
  public boolean isSound() {
    return lostSize() * 10 <= size;
  }

  public int lostSize() {
    return lost.stream().mapToInt(Piece::size).sum();
  }

  public Comparison withLost(List<Piece> fewer) {
    return new Comparison(
        page,
        markdown,
        pageHeading,
        markdownHeading,
        size - lostSize() + fewer.stream().mapToInt(Piece::size).sum(),
        same,
        extra,
        fewer,
        markdownSize);
  }
}
