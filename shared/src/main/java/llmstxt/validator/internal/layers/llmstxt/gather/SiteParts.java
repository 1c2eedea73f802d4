package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.stream.Collectors.groupingBy;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import llmstxt.validator.internal.layers.llmstxt.evidence.Coverage;
import llmstxt.validator.internal.text.WordList;

/** Divides a site's pages into parts, by the directories of their addresses. */
final class SiteParts {
  /** A directory with fewer pages belongs to the one above it. */
  private static final int FEWEST_PAGES = 3;

  /** A site with no more pages than this needs no complete index. */
  private static final int SMALL_SITE = 5;

  private static final int DEEPEST = 4;
  private static final int MOST_PARTS = 200;
  private static final Pattern OPTIONAL = WordList.named("optional-parts");

  private final String base;
  private final int all;
  private final Set<String> parts = new HashSet<>();

  /** The pages and the base are given as {@link Urls#pageKey}s. */
  SiteParts(String base, Collection<String> pages) {
    this.base = base;
    all = pages.size();
    divide(base, pages, 1);
  }

  /** A directory that holds most of the site, such as /docs, is divided in turn. */
  private void divide(String directory, Collection<String> pages, int depth) {
    pages.stream()
        .filter(page -> page.startsWith(directory + "/"))
        .collect(
            groupingBy(
                page ->
                    (page + "/").substring(0, (page + "/").indexOf('/', directory.length() + 1))))
        .entrySet()
        .stream()
        .filter(below -> below.getValue().size() >= FEWEST_PAGES)
        .sorted(
            Comparator.<Map.Entry<String, List<String>>>comparingInt(
                    below -> -below.getValue().size())
                .thenComparing(Map.Entry::getKey))
        .limit(MOST_PARTS)
        .forEach(
            below -> {
              parts.add(below.getKey());
              if (below.getValue().size() * 2 > all
                  && depth < DEEPEST
                  && !isOptional(below.getKey())) {
                divide(below.getKey(), below.getValue(), depth + 1);
              }
            });
  }

  /** The directory of a page's part. Pages outside every part have the base. */
  String of(String page) {
    for (int end = page.length(); end > base.length(); end = page.lastIndexOf('/', end - 1)) {
      if (parts.contains(page.substring(0, end))) {
        return page.substring(0, end);
      }
    }
    return base;
  }

  Coverage.Need need(String part, int pages) {
    if (all <= SMALL_SITE || pages < FEWEST_PAGES || (part.equals(base) && pages * 2 <= all)) {
      return Coverage.Need.NONE;
    }
    return isOptional(part) ? Coverage.Need.OPTIONAL : Coverage.Need.MAIN;
  }

  boolean isOptional(String part) {
    return !part.equals(base)
        && OPTIONAL.matcher(part.substring(part.lastIndexOf('/') + 1)).matches();
  }
}
