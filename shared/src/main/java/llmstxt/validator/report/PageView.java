package llmstxt.validator.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A listed page as an agent's fetch tool hands it on in its first call. Lengths and offsets count
 * UTF-16 units.
 *
 * @param url the address that answered; without an answer, the one that was asked
 * @param verdict "ok", "broken" for a page that is dead for every reader, or "unverified"
 * @param reason a stable name for why there is no text
 * @param message what the text is, or why there is none
 * @param form "markdown", "text", or "converted-html"
 * @param text its start, if {@code length} is greater than its own
 * @param length that of all the text that was read
 * @param readToEnd false if the page is larger than this checker reads
 */
public record PageView(
    String url,
    String verdict,
    @Nullable String reason,
    String message,
    @Nullable String form,
    @Nullable String text,
    @Nullable Integer length,
    @Nullable Boolean readToEnd,
    @Nullable List<Reader> readers,
    @Nullable Loss loss) {
  /**
   * One fetch tool's limit, applied to the text.
   *
   * @param asOf the date of the source for its behaviour
   * @param limit in words; null if it has no fixed one
   * @param htmlBecomes what the tool itself makes of HTML
   * @param cutAt the offset at which its first read ends; null if that holds all that was read
   * @param stopsAtRedirect whether its first call ends at a redirect to another host, with no text
   */
  public record Reader(
      String name,
      String asOf,
      @Nullable String limit,
      String htmlBecomes,
      @Nullable Integer cutAt,
      @Nullable Integer cutAtLine,
      boolean stopsAtRedirect) {}

  /**
   * What the page's Markdown lacks of its HTML.
   *
   * @param result "compared", "no-other-form", or "unknown"
   * @param pieces in the page's order
   */
  public record Loss(String result, String message, List<Piece> pieces) {}

  /**
   * One piece, or several that are only counted.
   *
   * @param kind "passage", "code-block", "table", or "tab"
   * @param start its first words; null if it is only counted
   */
  public record Piece(String kind, int count, @Nullable String start) {}
}
