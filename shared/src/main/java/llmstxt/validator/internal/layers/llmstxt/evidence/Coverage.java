package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.List;
import java.util.function.ToIntFunction;
import okhttp3.HttpUrl;

/**
 * The site's pages of content, and which of them the file leads to.
 *
 * @param source where the list of pages came from
 * @param isExact false if a page or an index that was not read may lead to more
 * @param parts largest first
 * @param unlinkedIndexes the llms.txt files in the folder that no index links to
 */
public record Coverage(
    Source source, boolean isExact, List<Part> parts, List<HttpUrl> unlinkedIndexes) {
  /** Where the list of pages came from. */
  public enum Source {
    FOLDER,
    SITEMAP,
    /** The site's pages are not known, so the parts hold only those that are listed. */
    LINKS
  }

  /** Whether an index should lead into a part. */
  public enum Need {
    MAIN,
    /** Such as a blog, or a shop's products. */
    OPTIONAL,
    /** Single pages outside the parts, or all of a very small site. */
    NONE
  }

  /**
   * The pages under one path.
   *
   * @param reached those that are listed, or linked, or in a full file that is linked
   * @param linked those that another listed page's own text links to, listed or not
   * @param checkedLinks one link for each listed page that has a verdict, and the dead links that
   *     lead to no page
   * @param deadLinks how many of those lead to no page
   * @param unlisted the first few pages that no index links to, those out of reach first
   */
  public record Part(
      HttpUrl url,
      Need need,
      int pages,
      int listed,
      int reached,
      int linked,
      List<HttpUrl> checkedLinks,
      int deadLinks,
      List<Unlisted> unlisted) {}

  /** A page that no index links to. */
  public record Unlisted(HttpUrl url, boolean isReached) {}

  public int sum(ToIntFunction<Part> count) {
    return parts.stream().mapToInt(count).sum();
  }
}
