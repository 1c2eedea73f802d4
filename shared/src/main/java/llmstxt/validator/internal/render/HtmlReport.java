package llmstxt.validator.internal.render;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Place;
import llmstxt.validator.report.Report;
import org.jsoup.nodes.Element;

/** Reports as one HTML file with no script, in the page's own style. A site's words stay text. */
public final class HtmlReport {
  private static final int GOOD = 90;
  private static final int FAIR = 60;

  private final org.jsoup.nodes.Document html = org.jsoup.nodes.Document.createShell("");
  private final Element main = html.body().appendElement("main");

  public HtmlReport(String styles) {
    html.prependChild(new org.jsoup.nodes.DocumentType("html", "", ""));
    html.outputSettings().prettyPrint(false);
    html.expectFirst("html").attr("lang", "en");
    html.head().appendElement("meta").attr("charset", "utf-8");
    html.head()
        .appendElement("meta")
        .attr("name", "viewport")
        .attr("content", "width=device-width, initial-scale=1");
    html.title("llms.txt report");
    html.head().appendElement("style").appendChild(new org.jsoup.nodes.DataNode(styles));
    add(add(main, "div", "masthead"), "h1", "", "llms.txt report");
  }

  private static Element add(Element parent, String tag, String classes) {
    Element child = parent.appendElement(tag);
    return classes.isEmpty() ? child : child.attr("class", classes);
  }

  private static Element add(Element parent, String tag, String classes, String text) {
    return add(parent, tag, classes).text(text);
  }

  /** {@code names} gives the name of each file by its address. */
  public HtmlReport add(Report report, String name, UnaryOperator<String> names) {
    Element page = add(main, "article", "report");
    overview(page, report, name);
    if (report.findings().stream().anyMatch(Finding::hasNew)) {
      findings(
          section(page, "What is new"),
          report.findings().stream().filter(Finding::hasNew).toList(),
          names);
    }
    Element cards = add(page, "div", "cards");
    for (Phrases.Row row : Phrases.layers(report)) {
      Labels.Label status = Labels.of(row.status());
      Element card = add(cards, "div", "card layer " + status.tone());
      Element heading = add(card, "div", "heading");
      add(heading, "h3", "", row.layer());
      add(heading, "span", "badge", status.label());
      Stream.of(Stream.of(row.summary()), Stream.ofNullable(row.remedy()), row.details().stream())
          .flatMap(lines -> lines)
          .forEach(line -> add(card, "p", "", line));
    }
    Phrases.quietLine(report).ifPresent(quiet -> add(page, "p", "soft", quiet));
    if (!report.findings().stream().allMatch(Finding::hasNew) || report.findings().isEmpty()) {
      findings(
          section(page, "What to fix"),
          report.findings().stream().filter(finding -> !finding.hasNew()).toList(),
          names);
    }
    if (!report.unanswered().isEmpty()) {
      Element list = add(add(section(page, "What could not be checked"), "div", "card"), "ul", "");
      report.unanswered().forEach(question -> add(list, "li", "", question.message()));
    }
    return this;
  }

  private static Element section(Element page, String title) {
    Element section = add(page, "section", "");
    add(section, "h2", "", title);
    return section;
  }

  private static void overview(Element page, Report report, String name) {
    Integer score = report.score();
    Element card =
        add(
            page,
            "div",
            "card overview "
                + (score == null || report.decision().result() == Decision.Result.UNDECIDED
                    ? "plain"
                    : score >= GOOD ? "good" : score >= FAIR ? "warn" : "bad"));
    Element dial = add(card, "p", "dial").attr("style", "--share: " + requireNonNullElse(score, 0));
    add(dial, "strong", "", score == null ? "?" : score.toString());
    add(dial, "span", "soft", score == null ? "no score" : " out of 100");
    Element result = add(card, "div", "result");
    add(result, "h2", "", requireNonNullElse(report.llmsTxt().title(), Texts.clean(name)));
    add(result, "p", "verdict", report.verdict());
    Element notes = add(card, "div", "notes");
    add(
        notes,
        "p",
        "",
        Phrases.news(report).map(news -> news + " ").orElse("") + Phrases.decision(report));
    if (Phrases.hasParts(report)) {
      Element parts = add(notes, "ul", "score-parts");
      add(parts, "li", "soft", "Points lost:");
      for (Deduction.Part part : Deduction.Part.values()) {
        int lost = Phrases.lost(report, part);
        add(
            add(parts, "li", ""),
            "span",
            lost == 0 ? "badge plain outline" : "badge warn",
            Labels.of(part).label() + " " + lost);
      }
    }
    if (report.incomplete() != null || report.sample() != null) {
      add(notes, "p", "notice warn", Phrases.score(report));
    }
    if (report.llmsTxt().links() != null) {
      add(notes, "p", "soft", Phrases.links(report.llmsTxt().links()));
    }
    Phrases.pages(report).ifPresent(pages -> add(notes, "p", "soft", pages));
    add(notes, "p", "soft", Texts.clean(name) + ", checked at " + report.checkedAt());
    Phrases.first(report)
        .ifPresent(
            finding -> {
              Element first = add(card, "div", "first");
              add(
                  first,
                  "p",
                  "eyebrow",
                  "Do this first"
                      + (finding.points() == 0
                          ? ""
                          : " · worth " + Texts.count(finding.points(), "point")));
              add(first, "p", "headline", finding.headline());
              add(first, "p", "remedy", finding.remedy());
            });
    if (!report.figures().isEmpty()) {
      Element glance = add(card, "div", "glance");
      Element figures = add(glance, "ul", "figures");
      report.figures().forEach(figure -> add(figures, "li", "", figure));
      if (!Phrases.siteParts(report).isEmpty()) {
        SiteMap.addTo(glance, Phrases.siteParts(report));
      }
    }
  }

  private static void findings(
      Element section, List<Finding> findings, UnaryOperator<String> names) {
    if (findings.isEmpty()) {
      add(section, "p", "card", "Nothing was found to fix.");
    }
    for (Finding finding : Phrases.byCost(findings)) {
      Labels.Label severity = Labels.of(finding.severity());
      Element card = add(section, "div", "card finding " + severity.tone());
      Element heading = add(card, "div", "heading");
      add(heading, "h3", "", finding.headline());
      if (finding.points() > 0) {
        add(
            heading,
            "span",
            "badge bad outline",
            "Costs " + Texts.count(finding.points(), "point"));
      }
      Phrases.newness(finding)
          .ifPresent(state -> add(heading, "span", "badge plain outline", state));
      add(heading, "span", "badge", severity.label());
      add(card, "p", "soft", finding.why());
      add(card, "p", "", finding.message());
      places(card, finding.places(), names);
      add(add(card, "p", ""), "strong", "", "Fix: ")
          .after(new org.jsoup.nodes.TextNode(finding.remedy()));
    }
  }

  private static void places(Element card, List<Place> places, UnaryOperator<String> names) {
    Element list = add(card, "ul", "places");
    for (int i = 0; i < places.size(); i++) {
      if (i == Limits.NESTED_PLACES) {
        Element more = add(card, "details", "");
        add(more, "summary", "", "Show " + Texts.count(places.size() - i, "more place"));
        list = add(more, "ul", "places");
      }
      Place place = places.get(i);
      Element item = add(list, "li", "");
      if (place.message() != null) {
        add(item, "p", "", place.message());
      }
      if (place.file() != null && place.line() != null) {
        add(item, "p", "soft", Phrases.line(place.line(), names.apply(place.file())));
      }
      if (place.source() != null) {
        Element source = add(item, "div", "source");
        add(source, "span", "", "Line " + place.line());
        add(source, "code", "", place.source());
      }
      if (place.suggestion() != null) {
        add(add(item, "p", "", "Try: "), "code", "", place.suggestion());
      }
    }
  }

  public String render() {
    return html.outerHtml() + "\n";
  }
}
