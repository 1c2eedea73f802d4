package llmstxt.validator.internal.page;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.util.function.Function;
import okhttp3.HttpUrl;
import llmstxt.validator.internal.text.Texts;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Collections;
import java.util.Set;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.fetch.Answer;

import java.util.IdentityHashMap;
import org.jsoup.nodes.Element;

/** Reads a page's navigation: its links in order, each with the group that it stands in. */
public final class Menu {
  private static final String MENUS = "nav, aside, header, [role=navigation], [class*=sidebar], [id*=sidebar]";
  private static final int LONGEST_LABEL = 60;
  private static final int MOST_LINKS = 5000;

  /** {@code group} is "" for a link at the top level. */
  public record Entry(HttpUrl url, String name, String group) {}

  private final Map<Element, Integer> linksBelow = new IdentityHashMap<>();

  private Menu(List<Element> links) {
    links.forEach(link -> link.parents().forEach(parent -> linksBelow.merge(parent, 1, Integer::sum)));
    links.forEach(link -> linksBelow.put(link, 1));
  }

  /** The links to pages at or below {@code home}. */
  public static List<Entry> read(Answer.Served page, HttpUrl home) {
    Map<Element, HttpUrl> links = new LinkedHashMap<>();
    Element root = Html.parse(page, true).root();
    root.select("footer, [class*=breadcrumb], [aria-label*=breadcrumb]").remove();
    Set<Element> menus = Collections.newSetFromMap(new IdentityHashMap<>());
    root.select(MENUS).stream().filter(menu -> menu.selectFirst("main, article, h1 ~ p") == null && menu.closest("article") == null).forEach(menus::add);
    for (Element link : root.select("a[href]")) {
      HttpUrl url = Urls.resolve(page.url(), link.absUrl("href"));
      if (url != null && links.size() < MOST_LINKS && Urls.isAtOrBelow(url, home) && !link.attr("href").matches(".*#.+") && link.parents().stream().anyMatch(menus::contains)) {
        links.put(link, url);
      }
    }
    Menu menu = new Menu(List.copyOf(links.keySet()));
    return links.entrySet().stream().map(link -> new Entry(link.getValue(), Texts.clean(link.getKey().text()), menu.group(link.getKey(), menus))).toList();
  }

  /** The outermost label that heads a part of its menu, and not all of it. */
  private String group(Element link, Set<Element> menus) {
    Element menu = link.parents().stream().filter(menus::contains).reduce((inner, outer) -> outer).orElse(link);
    String group = "";
    for (Element part = link; part != null && !part.equals(menu); part = part.parent()) {
      Element before = neighbour(part, Element::previousElementSibling);
      Element after = neighbour(part, Element::nextElementSibling);
      if (before != null && heads(before, part, menu)) {
        group = before.text();
      } else if (after != null && heads(part, after, menu)) {
        group = part.text();
      }
    }
    return Texts.clean(group).replaceAll("^[^\\p{L}\\p{N}]++|[^\\p{L}\\p{N})?]++$", "");
  }

  /** A button that folds the group may stand between the two. */
  private @Nullable Element neighbour(Element element, Function<Element, @Nullable Element> step) {
    Element next = step.apply(element);
    return next != null && links(next) == 0 && !next.hasText() ? step.apply(next) : next;
  }

  private boolean heads(Element label, Element body, Element menu) {
    return links(label) <= 1
        && !label.nameIs("li")
        && (links(body) > 1 || (links(body) == 1 && body.selectFirst("ul, ol") != null && label.selectFirst("ul, ol") == null))
        && !body.nameIs("li")
        && !(label.tagName().equals(body.tagName()) && label.className().equals(body.className()))
        && links(body) + links(label) < links(menu) * 0.9
        && label.hasText()
        && label.text().length() <= LONGEST_LABEL
        && label.selectFirst("input[type=search], input[type=text], kbd") == null;
  }

  private int links(Element element) {
    return linksBelow.getOrDefault(element, 0);
  }
}
