package llmstxt.validator.internal.local;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import llmstxt.validator.internal.text.Texts;
import org.jsoup.Jsoup;

/** A guide's HTML page, from its Markdown. */
final class GuidePage {
  /** File names and their labels, in the menu's order. */
  static final List<Map.Entry<String, String>> GUIDES =
      List.of(
          Map.entry("write", "Write an llms.txt"),
          Map.entry("layers", "The three layers"),
          Map.entry("verify", "Verify each layer"),
          Map.entry("api", "The API"),
          Map.entry("rules", "Rules"));

  private static final List<org.commonmark.Extension> TABLES =
      List.of(org.commonmark.ext.gfm.tables.TablesExtension.create());
  private static final String PAGE =
      """
      <!doctype html>
      <!-- Generated from the Markdown file of the same name. -->
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>%2$s · llms.txt Validator</title>
      <link rel="canonical" href="{{PUBLIC_URL}}/guides/%1$s.html">
      <link rel="alternate" type="text/markdown" href="/guides/%1$s.md">
      <link rel="describedby" href="/llms.txt">
      <link rel="icon" href="/icon.svg">
      <link rel="stylesheet" href="/css/site.css">
      <link rel="stylesheet" href="/css/guide.css">
      </head>
      <body>
      %3$s
      <main>
      <nav aria-label="Guides">
      %4$s
      </nav>
      <article>
      %5$s
      </article>
      </main>
      <footer><a href="/guides/%1$s.md">This page as Markdown</a></footer>
      </body>
      </html>
      """;

  private GuidePage() {}

  /** The masthead is the front page's own. */
  static String html(String name, String markdown, String frontPage) {
    org.jsoup.nodes.Document article =
        Jsoup.parseBodyFragment(
            org.commonmark.renderer.html.HtmlRenderer.builder()
                .extensions(TABLES)
                .escapeHtml(true)
                .build()
                .render(
                    org.commonmark.parser.Parser.builder()
                        .extensions(TABLES)
                        .build()
                        .parse(markdown)));
    article.outputSettings().prettyPrint(false);
    article
        .select("h2, h3")
        .forEach(heading -> heading.id(Texts.lower(heading.text()).replaceAll("[^a-z0-9]+", "-")));
    article
        .select("a[href]")
        .forEach(
            link -> link.attr("href", link.attr("href").replaceFirst("\\.md(?=#|$)", ".html")));
    for (org.jsoup.nodes.Element cell : article.select("td")) {
      String column = cell.closest("table").select("th").get(cell.elementSiblingIndex()).text();
      if (!column.isEmpty()) {
        cell.attr("data-column", column);
      }
    }
    String menu =
        GUIDES.stream()
            .map(
                guide ->
                    "<a href=\"/guides/%s.html\"%s>%s</a>"
                        .formatted(
                            guide.getKey(),
                            guide.getKey().equals(name) ? " aria-current=\"page\"" : "",
                            guide.getValue()))
            .collect(joining("\n"));
    return PAGE.formatted(
        name,
        article.selectFirst("h1").html(),
        Jsoup.parse(frontPage).selectFirst("header").outerHtml(),
        menu,
        article.body().html());
  }
}
