package llmstxt.validator.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parsed file, so that a program need not parse it again.
 *
 * @param omitted how many links were left out to keep the answer small, if any
 */
public record Outline(@Nullable String summary, List<Part> sections, @Nullable Integer omitted) {
  /** A section. The links above the first section come under the name "". */
  public record Part(String name, List<Entry> links) {}

  /**
   * A link.
   *
   * @param verdict {@code ok}, {@code broken}, {@code unverified} or {@code unchecked}
   * @param reason why the verdict is not {@code ok}
   * @param explanation the reason in words, which go on from the link's address
   * @param kind what an agent gets there, such as {@code markdown} or {@code shell}
   * @param tokens an estimate of the size of that
   * @param page {@code read} if its text was read, and {@code compared} if its other form was
   *     settled too
   */
  public record Entry(
      String name,
      String url,
      @Nullable String notes,
      int line,
      String verdict,
      @Nullable String reason,
      @Nullable String kind,
      @Nullable Integer tokens,
      @Nullable String explanation,
      @Nullable String page) {}
}
