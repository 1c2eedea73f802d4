package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import llmstxt.validator.internal.address.Urls;
import okhttp3.HttpUrl;

/**
 * What is kept of the pages that a site lists below its llms.txt.
 *
 * @param areas how many pages each part of the site has, by {@link #area}
 */
public record Sitemap(int pages, Map<String, Integer> areas) {
  /** Fewer pages than this under a path are no part of the site. */
  private static final int AREA_PAGES = 3;

  public static Sitemap of(HttpUrl file, List<HttpUrl> pages) {
    String base = Urls.at(file, ".").encodedPath();
    Map<String, Integer> areas = new TreeMap<>();
    pages.forEach(page -> areas.merge(area(base, page), 1, Integer::sum));
    areas.entrySet().removeIf(area -> area.getValue() < AREA_PAGES || area.getKey().isEmpty());
    return new Sitemap(pages.size(), Collections.unmodifiableMap(areas));
  }

  /** The first segment below the base. "/blog", "/blog.md" and "/blog/post" are all in "blog". */
  public static String area(String base, HttpUrl url) {
    String path = url.encodedPath();
    if (!path.startsWith(base)) {
      return "";
    }
    int slash = path.indexOf('/', base.length());
    return slash < 0
        ? path.substring(base.length()).replaceFirst("(?:\\.html?)?(?:\\.mdx?)?$", "")
        : path.substring(base.length(), slash);
  }
}
