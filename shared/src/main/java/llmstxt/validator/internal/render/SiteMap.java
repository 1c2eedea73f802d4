package llmstxt.validator.internal.render;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.SitePart;
import org.jsoup.nodes.Element;

/** The picture of a site: a bar for each part, sized by its pages and marked by their states. */
final class SiteMap {
  private static final int MOST_ROWS = 12;
  private static final int SHOWN_ROWS = 6;
  private static final int WIDTH = 30;

  /** One for each state, in the enum's order. They differ in shape, and need no colour. */
  private static final String MARKS = "×▒·?░█";

  private SiteMap() {}

  private static int size(SitePart part) {
    return part.states().values().stream().mapToInt(count -> count).sum();
  }

  /** The states that the part has, the best first. */
  private static List<SitePart.State> states(SitePart part) {
    return Stream.of(SitePart.State.values())
        .filter(state -> part.count(state) > 0)
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  /** A table, or "" for a site without parts. */
  static String markdown(List<SitePart> all) {
    if (all.isEmpty()) {
      return "";
    }
    List<SitePart> parts =
        Stream.concat(
                all.stream().limit(MOST_ROWS),
                all.stream().skip(MOST_ROWS).reduce(SitePart::with).stream())
            .toList();
    int largest = parts.stream().mapToInt(SiteMap::size).max().orElseThrow();
    StringBuilder out =
        new StringBuilder("| Part of the site | Pages | What an agent gets |\n|---|---|---|\n");
    for (SitePart part : parts) {
      String bar =
          states(part).stream()
              .map(state -> mark(state).repeat(Math.max(1, WIDTH * part.count(state) / largest)))
              .collect(joining());
      out.append("| ")
          .append(Markdown.code(Phrases.path(part).replace("|", "%7C")))
          .append(" | `")
          .append(bar)
          .append("` | ")
          .append(Phrases.states(part))
          .append(" |\n");
    }
    return out.append(
            states(parts.stream().reduce(SitePart::with).orElseThrow()).stream()
                .map(state -> "`" + mark(state) + "` " + Labels.of(state).label())
                .collect(joining(", ", "\n", "\n\n")))
        .toString();
  }

  private static String mark(SitePart.State state) {
    int index = List.of(SitePart.State.values()).indexOf(state);
    return MARKS.substring(index, index + 1);
  }

  /** The same markup as the page's, in which each part opens to its pages. */
  static void addTo(Element parent, List<SitePart> parts) {
    int largest = parts.stream().mapToInt(SiteMap::size).max().orElse(1);
    Element map = parent.appendElement("div").addClass("site-map");
    parts.stream().limit(SHOWN_ROWS).forEach(part -> addRow(map, part, largest));
    if (parts.size() > SHOWN_ROWS) {
      Element more = map.appendElement("details");
      more.appendElement("summary")
          .text("Show " + Texts.count(parts.size() - SHOWN_ROWS, "more part"));
      parts.stream().skip(SHOWN_ROWS).forEach(part -> addRow(more, part, largest));
    }
    Element legend = map.appendElement("ul").addClass("legend");
    states(parts.stream().reduce(SitePart::with).orElseThrow())
        .forEach(state -> addLabelled(legend, state));
  }

  private static Element addMark(Element parent, SitePart.State state) {
    return parent
        .appendElement("span")
        .attr("class", "state " + Texts.id(state))
        .attr("aria-hidden", "true");
  }

  private static Element addLabelled(Element list, SitePart.State state) {
    Element item = list.appendElement("li");
    addMark(item, state);
    return item.appendText(" " + Labels.of(state).label());
  }

  private static void addRow(Element parent, SitePart part, int largest) {
    Element row = parent.appendElement("details").addClass("part");
    Element summary = row.appendElement("summary");
    summary.appendElement("code").text(Phrases.path(part));
    Element bar =
        summary
            .appendElement("span")
            .addClass("states")
            .attr("style", "--size: " + (double) size(part) / largest);
    states(part)
        .forEach(state -> addMark(bar, state).attr("style", "--pages: " + part.count(state)));
    summary.appendElement("span").addClass("soft").text(Phrases.states(part));
    Element list = row.appendElement("ul");
    for (SitePart.Page page : part.examples()) {
      addLabelled(list, page.state()).appendText(": ").appendElement("code").text(page.url());
    }
    if (size(part) > part.examples().size()) {
      list.appendElement("li")
          .addClass("soft")
          .text("and " + Message.of("{} more", size(part) - part.examples().size()));
    }
  }
}
