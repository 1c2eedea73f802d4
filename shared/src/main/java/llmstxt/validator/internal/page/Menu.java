package llmstxt.validator.internal.page;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads a page's navigation: its links in order, each with the group that it stands in. */
public final class Menu {
  private static final String MENUS =
      "nav, aside, header, [role=navigation], [class*=sidebar], [id*=sidebar]";
  private static final int LONGEST_LABEL = 60;
  private static final int LONGEST_GROUP = 200;
  private static final int MOST_LINKS = 5000;

  /** {@code group} is "" for a link at the top level. */
  public record Entry(HttpUrl url, String name, String group) {}

  private final IdentityHashMap<Element, Integer> linksBelow = new IdentityHashMap<>();

  private Menu(List<Element> links) {
    links.forEach(
        link -> link.parents().forEach(parent -> linksBelow.merge(parent, 1, Integer::sum)));
    links.forEach(link -> linksBelow.put(link, 1));
  }

  /** The links to pages at or below {@code home}. */
  public static List<Entry> read(Answer.Served page, HttpUrl home) {
    Map<Element, HttpUrl> links = new LinkedHashMap<>();
    Element root = Html.parse(page, true).root();
    root.select(
            "footer, [class*=breadcrumb], [aria-label*=breadcrumb], .visually-hidden, .sr-only,"
                + " button[class*=search], button:has(kbd)")
        .remove();
    Set<Element> menus = Collections.newSetFromMap(new IdentityHashMap<>());
    root.select(MENUS).stream()
        .filter(
            menu ->
                menu.selectFirst("main, article, h1 ~ p") == null
                    && menu.closest("article") == null)
        .forEach(menus::add);
    for (Element link : root.select("a[href]")) {
      HttpUrl url = Urls.resolve(page.url(), link.absUrl("href"));
      if (url != null
          && links.size() < MOST_LINKS
          && Urls.isAtOrBelow(url, home)
          && !link.attr("href").matches(".*#.+")
          && link.parents().stream().anyMatch(menus::contains)) {
        links.put(link, url);
      }
    }
    Menu menu = new Menu(List.copyOf(links.keySet()));
    List<Entry> entries =
        links.entrySet().stream()
            .map(
                link ->
                    new Entry(
                        link.getValue(),
                        Texts.clean(link.getKey().text()),
                        menu.group(link.getKey(), menus)))
            .toList();
    // A short cut in the header says less about a page's place than the sidebar does.
    Set<HttpUrl> grouped =
        entries.stream().filter(entry -> !entry.group().isEmpty()).map(Entry::url).collect(toSet());
    return entries.stream()
        .filter(entry -> !entry.group().isEmpty() || !grouped.contains(entry.url()))
        .toList();
  }

  /** The outermost label that heads a part of its menu, and not all of it. */
  private String group(Element link, Set<Element> menus) {
    Element menu =
        link.parents().stream()
            .filter(menus::contains)
            .reduce((inner, outer) -> outer)
            .orElse(link);
    String group = "";
    for (Element part = link; part != null && !part.equals(menu); part = part.parent()) {
      Element before = neighbour(part, Element::previousElementSibling);
      Element after = neighbour(part, Element::nextElementSibling);
      if (before != null && heads(before, part, menu)) {
        group = before.text();
      } else if (after != null && heads(part, after, menu)) {
        group = part.text();
      } else if (group.isEmpty() && links(part) == 1) {
        group = separatorAbove(part);
      }
    }
    return Texts.clean(group).replaceAll("^[^\\p{L}\\p{N}]++|[^\\p{L}\\p{N})?]++$", "");
  }

  /** In a flat list, a line with no link heads the links below it. */
  private String separatorAbove(Element item) {
    Element above = item.previousElementSibling();
    for (int steps = 0;
        above != null && steps < LONGEST_GROUP && (links(above) == 1 || !above.hasText());
        steps++) {
      above = above.previousElementSibling();
    }
    boolean isInList = links(requireNonNull(item.parent())) > 2;
    return above != null
            && isInList
            && links(above) == 0
            && isLabel(above)
            && above.selectFirst("button, a") == null
        ? above.text()
        : "";
  }

  private static boolean isLabel(Element element) {
    String text = element.text();
    return text.length() <= LONGEST_LABEL
        && !text.matches("v?[\\P{L}]*")
        && element.selectFirst("input[type=search], input[type=text], kbd") == null;
  }

  /** A button that folds the group may stand between the two. */
  private @Nullable Element neighbour(Element element, Function<Element, @Nullable Element> step) {
    Element next = step.apply(element);
    return next != null && links(next) == 0 && !next.hasText() ? step.apply(next) : next;
  }

  private boolean heads(Element label, Element body, Element menu) {
    return links(label) <= 1
        && !label.nameIs("li")
        && (links(body) > 1
            || (links(body) == 1
                && body.selectFirst("ul, ol") != null
                && label.selectFirst("ul, ol") == null))
        && !body.nameIs("li")
        && !(label.tagName().equals(body.tagName()) && label.className().equals(body.className()))
        && links(body) + links(label) < links(menu) * 0.9
        && isLabel(label);
  }

  private int links(Element element) {
    return linksBelow.getOrDefault(element, 0);
  }
}
