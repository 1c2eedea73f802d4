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
 * @param pages how many of the site's own pages were read and compared
 * @param gets what agents get by the file, in the figures that a baseline records
 * @param readers what each fetch tool whose behaviour is known gets of the file in its first call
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
    @Nullable PagesRead pages,
    @Nullable Gets gets,
    @Nullable List<Reader> readers,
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
   * The file beside the site. The fields from {@code source} to {@code exact} are null where the
   * site's pages are not known.
   *
   * @param sitemap whether a sitemap was read
   * @param leftOut the site's parts that the file has no link into
   * @param pagesRead how many of the site's own HTML pages were read
   * @param pagesPointingBack how many of those name an llms.txt in their text
   * @param source {@code folder} or {@code sitemap}
   * @param pages the site's pages of content
   * @param listed those that the file or a nested index links to, in either form
   * @param reached those, and the ones that a listed page's own text links to or a linked full file
   *     holds
   * @param exact false if {@code reached} is only a lower bound
   * @param parts those with the most pages in trouble first, and then the largest. Where the site's
   *     pages are not known, they hold only the listed ones.
   */
  public record Coverage(
      Status sitemap,
      int sitemapPages,
      List<Area> leftOut,
      int pagesRead,
      int pagesPointingBack,
      @Nullable String source,
      @Nullable Integer pages,
      @Nullable Integer listed,
      @Nullable Integer reached,
      @Nullable Boolean exact,
      List<SitePart> parts) {
    public int count(SitePart.State state) {
      return parts.stream().mapToInt(part -> part.count(state)).sum();
    }
  }

  /**
   * How much was checked inside the site's own pages.
   *
   * @param read the listed pages whose text was read
   * @param compared those that were compared with their other form, HTML or Markdown
   * @param withoutOtherForm those for which none was found. The rest were left out of the sample,
   *     or too large.
   * @param links the different addresses on the site that their own text links to
   */
  public record PagesRead(
      int read, int compared, int withoutOtherForm, int links, int linksChecked) {}

  /**
   * What agents get by the file.
   *
   * @param links those of the file and its nested indexes that are not known to be dead
   * @param characters the text of the site's own listed pages; null unless all were read
   */
  public record Gets(int links, @Nullable Long characters) {}

  /**
   * One fetch tool's first read of the file.
   *
   * @param asOf the date of the source for its behaviour
   * @param limit in words; null if it has no fixed one
   * @param cutAtLine the line in which the read ends; null if it holds the whole file
   */
  public record Reader(
      String name,
      String asOf,
      @Nullable String limit,
      @Nullable Integer cutAtLine,
      @Nullable Integer linksPastCut) {}

  /** The pages under one path. */
  public record Area(String path, int pages) {}

  /**
   * A further llms.txt, judged by itself. Its lines are its own, and its findings are among the
   * report's too, unless it lists nothing.
   */
  public record Index(
      String url,
      @Nullable String title,
      int score,
      boolean conforms,
      LinkCounts links,
      List<Finding> findings,
      List<Index> nested,
      @Nullable Outline outline) {
    private Index withoutOutlines() {
      return new Index(
          url,
          title,
          score,
          conforms,
          links,
          findings,
          nested.stream().map(Index::withoutOutlines).toList(),
          null);
    }
  }

  LlmsTxt withoutOutlines() {
    return new LlmsTxt(
        status,
        reason,
        url,
        conforms,
        title,
        links,
        bytes,
        estimatedTokens,
        generator,
        fullUrl,
        summary,
        evidence,
        content,
        markdown,
        coverage,
        pages,
        gets,
        readers,
        nested == null ? null : nested.stream().map(Index::withoutOutlines).toList(),
        nestedLeft,
        null);
  }

  /** Every nested index, at any depth. Each comes before those that it links to. */
  public List<Index> allNested() {
    return nested == null ? List.of() : flatten(nested).toList();
  }

  private static Stream<Index> flatten(List<Index> indexes) {
    return indexes.stream()
        .flatMap(index -> Stream.concat(Stream.of(index), flatten(index.nested())));
  }
}
