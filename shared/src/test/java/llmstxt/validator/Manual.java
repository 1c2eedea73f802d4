package llmstxt.validator;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.testkit.Site;

/** A sound manual, as HTML and as Markdown, whose pages come from one template. */
final class Manual {
  private static final List<String> VERBS =
      List.of("measures", "predicts", "records", "corrects", "publishes", "compares");

  private Manual() {}

  static List<String> paragraphs(String name) {
    return VERBS.stream()
        .map(
            verb ->
                "Tide "
                    + verb
                    + " the "
                    + name
                    + " of each harbour. When it "
                    + verb
                    + " "
                    + name
                    + " at spring tide, the keeper checks them by hand.")
        .toList();
  }

  static String code(String name) {
    return "tide " + name + " --harbour quayside --format json";
  }

  static String markdown(String name) {
    return "# About "
        + name
        + "\n\n> The index is [llms.txt](/llms.txt).\n\n"
        + String.join("\n\n", paragraphs(name))
        + "\n\n```sh\n"
        + code(name)
        + "\n```\n\n";
  }

  static String html(String name, String more) {
    return "<!doctype html><html lang=en><title>About "
        + name
        + " | Tide</title><nav><a href=/llms.txt>Index</a></nav><main><h1>About "
        + name
        + "</h1>"
        + paragraphs(name).stream().map(text -> "<p>" + text + "</p>\n").collect(joining())
        + "<pre><code>"
        + code(name)
        + "</code></pre>"
        + more
        + "</main><footer>Tide is made by a boat club, and gives no warranty of any kind for any of"
        + " its many tables.</footer>";
  }

  /** Pages /docs/p0 and up, each with its Markdown at /docs/pN.md, which the file lists. */
  static Table of(int pages) {
    Table site = new Table().html("/", Site.page("Tide", ""));
    IntStream.range(0, pages)
        .forEach(
            i ->
                site.html("/docs/p" + i, html("p" + i, ""))
                    .text("/docs/p" + i + ".md", markdown("p" + i)));
    return site.file("/llms.txt", links(pages, "/docs/p%d.md"));
  }

  static String[] links(int count, String pattern) {
    return IntStream.range(0, count).mapToObj(pattern::formatted).toArray(String[]::new);
  }

  static String sitemap(Stream<String> paths) {
    return paths
        .map(path -> "<url><loc>" + Table.SITE + path + "</loc></url>")
        .collect(joining("", "<urlset>", "</urlset>"));
  }
}
