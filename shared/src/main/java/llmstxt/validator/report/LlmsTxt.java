package llmstxt.validator.report;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first layer.
 *
 * @param reason a stable name for the cause of any status but {@code present}
 * @param url the file's address, after redirects
 * @param conforms whether no finding of this layer is an error against the specification
 * @param estimatedTokens the size in UTF-8, divided by four
 * @param fullUrl the llms-full.txt beside the file, where one was seen
 * @param content how many of the working links give each kind of content
 * @param nested the further llms.txt files that this one links to
 * @param nestedLeft how many more of those were not read, if any
 * @param outline the parsed file, with {@code detail=full}
 */
public record LlmsTxt(
    Status status,
    @Nullable String reason,
    @Nullable String url,
    @Nullable Boolean conforms,
    @Nullable String title,
    @Nullable LinkCounts links,
    @Nullable Integer bytes,
    @Nullable Integer estimatedTokens,
    @Nullable String generator,
    @Nullable String fullUrl,
    String summary,
    List<Step> evidence,
    @Nullable Map<String, Integer> content,
    @Nullable Markdown markdown,
    @Nullable Coverage coverage,
    @Nullable List<Index> nested,
    @Nullable Integer nestedLeft,
    @Nullable Outline outline)
    implements LayerReport {
  /**
   * Whether the linked HTML pages can be had as Markdown.
   *
   * @param ways those that worked, of {@code accept}, {@code twin} and {@code alternate}
   */
  public record Markdown(Status status, int pagesTried, List<String> ways) {}

  /**
   * The file beside the site. It is never scored, since a good file is a selection.
   *
   * @param sitemap whether a sitemap was read
   * @param leftOut the sitemap's sections that the file has no link into
   * @param pagesRead how many of the site's own HTML pages were read
   * @param pagesPointingBack how many of those name an llms.txt
   */
  public record Coverage(
      Status sitemap, int sitemapPages, List<Area> leftOut, int pagesRead, int pagesPointingBack) {}

  /** The pages under one path. */
  public record Area(String path, int pages) {}

  /** A further llms.txt, judged by itself. Its lines are its own. */
  public record Index(
      String url,
      @Nullable String title,
      int score,
      boolean conforms,
      LinkCounts links,
      List<Finding> findings,
      List<Index> nested,
      @Nullable Outline outline) {}

  /** Every nested index, at any depth. Each comes before those that it links to. */
  public List<Index> allNested() {
    return nested == null ? List.of() : flatten(nested).toList();
  }

  private static Stream<Index> flatten(List<Index> indexes) {
    return indexes.stream()
        .flatMap(index -> Stream.concat(Stream.of(index), flatten(index.nested())));
  }
}
