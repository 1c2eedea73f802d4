package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.page.Menu;
import okhttp3.HttpUrl;

/**
 * The order and the groups of a site's pages, from the menus of a few of them. Pages go by {@link
 * Urls#pageKey}.
 */
final class SiteNavigation {
  private static final int MENUS_READ = 20;

  private final Crawl crawl;
  private final HttpUrl home;
  private final Set<String> pages;
  private final List<String> order = new ArrayList<>();
  private final Map<String, String> groups = new HashMap<>();
  private final Map<String, String> names = new HashMap<>();
  private final Map<String, Integer> ranks = new HashMap<>();

  /**
   * Each part of a site may have a menu of its own, so a page that no menu has grouped yet is read
   * next.
   */
  SiteNavigation(Crawl crawl, HttpUrl home, List<HttpUrl> htmlPages) {
    this.crawl = crawl;
    this.home = home;
    Map<String, HttpUrl> unread = new LinkedHashMap<>();
    htmlPages.stream()
        .sorted(Comparator.comparingInt(url -> Urls.pageKey(url).split("/", -1).length))
        .forEach(url -> unread.putIfAbsent(Urls.pageKey(url), url));
    pages = Set.copyOf(unread.keySet());
    unread.remove(Urls.pageKey(home));
    read(home);
    Set<String> fruitless = new HashSet<>();
    for (int i = 0; i < MENUS_READ; i++) {
      String next =
          Stream.concat(order.stream(), unread.keySet().stream())
              .filter(
                  key ->
                      unread.containsKey(key)
                          && !groups.containsKey(key)
                          && !fruitless.contains(directory(key, unread)))
              .findFirst()
              .orElse(null);
      if (next == null) {
        break;
      }
      String directory = directory(next, unread);
      if (!read(requireNonNull(unread.remove(next)))) {
        fruitless.add(directory);
      }
    }
    order.forEach(key -> ranks.putIfAbsent(key, ranks.size()));
  }

  private static String directory(String key, Map<String, HttpUrl> pages) {
    return Urls.at(requireNonNull(pages.get(key)), ".").encodedPath();
  }

  /**
   * New pages take their place beside the page that names them. It returns whether there were any.
   */
  private boolean read(HttpUrl url) {
    Fetched fetched = crawl.get(Purpose.PAGE, url);
    if (fetched.html() == null || !(fetched.answer() instanceof Answer.Served page)) {
      return false;
    }
    String own = Urls.pageKey(url);
    Set<String> found = new LinkedHashSet<>();
    for (Menu.Entry entry : Menu.read(page, home)) {
      String key = Urls.pageKey(entry.url());
      if (pages.contains(key)) {
        found.add(key);
        names.putIfAbsent(key, entry.name());
        if (!entry.group().isEmpty()) {
          groups.putIfAbsent(key, entry.group());
        }
      }
    }
    // An overview orders the pages of its own directory, where no menu does.
    requireNonNull(fetched.page()).links().stream()
        .flatMap(link -> Stream.ofNullable(Urls.resolve(page.url(), link.target())))
        .map(Urls::pageKey)
        .filter(key -> pages.contains(key) && key.startsWith(own + "/") && !url.equals(home))
        .forEach(found::add);
    Set<String> known = Set.copyOf(order);
    found.removeIf(key -> known.contains(key) && !key.equals(own));
    int place = order.indexOf(own);
    if (place >= 0 && found.contains(own)) {
      order.remove(place);
    }
    order.addAll(place < 0 ? order.size() : found.contains(own) ? place : place + 1, found);
    return found.stream().anyMatch(key -> !key.equals(own));
  }

  /** Pages that no menu names come last. */
  int rank(String page) {
    return page.equals(Urls.pageKey(home)) ? -1 : ranks.getOrDefault(page, Integer.MAX_VALUE);
  }

  String group(String page) {
    return groups.getOrDefault(page, "");
  }

  /** What the menu calls the page, or "". */
  String name(String page) {
    return names.getOrDefault(page, "");
  }
}
