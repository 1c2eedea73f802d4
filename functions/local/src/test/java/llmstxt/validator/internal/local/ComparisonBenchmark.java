package llmstxt.validator.internal.local;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.Site;

/** Sites whose every page is compared with its Markdown. */
final class ComparisonBenchmark {
  private static final String URL = "https://tide.invalid/";
  private static final String JAR = "target/llms-txt-validator.jar";
  private static final List<String> WORDS =
      List.of(
          "tide",
          "harbour",
          "the",
          "water",
          "of",
          "level",
          "gauge",
          "and",
          "station",
          "forecast",
          "in",
          "datum",
          "chart",
          "spring",
          "keeper",
          "table");

  /** How many links the menu has, and how many sections of prose, code and a table follow. */
  private record Shape(int menu, int sections) {}

  /** About 130 KB of HTML and 20 KB of Markdown, as a generated API reference has. */
  private static final Shape REFERENCE = new Shape(300, 12);

  /** About 15 KB and 3 KB. */
  private static final Shape SMALL = new Shape(20, 2);

  private ComparisonBenchmark() {}

  static void run(boolean withPeers) throws Exception {
    Path root = Files.createTempDirectory(Path.of("target"), "bench").toAbsolutePath();
    Path site = build(root, 300, REFERENCE);
    double[] times =
        Benchmarks.medians(
            1,
            5,
            check(site, 300),
            CommandBenchmark.says(
                "600 parsed",
                Programs.java(), // The launcher's own flags.
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                JAR + File.pathSeparator + "target/test-classes",
                ParseOnly.class.getName(),
                site.toString()));
    Benchmarks.print(
        "A folder of 300 reference pages, all compared",
        "A new JVM that only parses the same files",
        times[0],
        times[1],
        "ms",
        "at most 2");
    if (withPeers) {
      overLoopback(site);
    }
    times =
        Benchmarks.medians(
            0, 1, check(build(root, 20_000, SMALL), 20_000), check(build(root, 2000, SMALL), 2000));
    Benchmarks.print(
        "20,000 pages, all compared, in a 512 MB heap",
        "2,000",
        times[0],
        times[1],
        "ms",
        "at most 12");
  }

  private static Benchmarks.Work check(Path site, int pages) {
    return CommandBenchmark.says(
        pages + " compared",
        CommandBenchmark.LAUNCHER,
        "check",
        site.toString(),
        "--url",
        URL,
        "--offline");
  }

  private static void overLoopback(Path folder) throws Exception {
    try (Site site = new Site();
        Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String path = "/" + folder.relativize(file);
        String text = Files.readString(file).replace(URL, site.url("/"));
        site.on(
            path,
            Site.reply(
                200,
                path.endsWith(".html")
                    ? Site.HTML
                    : path.endsWith(".md") ? Site.MARKDOWN : Site.TEXT,
                text));
      }
      ProcessBuilder peer =
          new ProcessBuilder(
              Programs.require("afdocs").toString(),
              "check",
              site.url("/"),
              "--request-delay",
              "0",
              "--max-concurrency",
              "16",
              "--max-links",
              "300",
              "--sampling",
              "deterministic");
      double[] times =
          Benchmarks.medians(
              0,
              3,
              () ->
                  assertThat(Programs.run(peer).output())
                      .containsPattern("markdown-content-parity.*300"),
              CommandBenchmark.says(
                  "300 compared",
                  CommandBenchmark.LAUNCHER,
                  "check",
                  site.url("/"),
                  "--links",
                  "all",
                  "--browser",
                  "never"));
      Benchmarks.print(
          "afdocs on the 300 pages over loopback, with no delay",
          "Our check of all links",
          times[0],
          times[1],
          "ms",
          "at least 10");
    }
  }

  private static Path build(Path root, int pages, Shape shape) throws IOException {
    Path site = root.resolve("site" + pages);
    IntFunction<String> name = i -> "s" + i % 20 + "/p" + i;
    String menu =
        IntStream.range(0, shape.menu())
            .mapToObj(
                i ->
                    "<li class=\"sidebar-item\">\n"
                        + "<div class=\"sidebar-item-container\">\n"
                        + "<a href=\"../"
                        + name.apply(i)
                        + ".html\" class=\"sidebar-item-text sidebar-link\">\n"
                        + "<span class=\"menu-text\">Page "
                        + i
                        + "</span></a>\n</div>\n</li>\n")
            .collect(joining("", "<nav><ul>", "</ul></nav>"));
    Random random = new Random(1);
    IntFunction<List<String>> words =
        count -> random.ints(count, 0, WORDS.size()).mapToObj(WORDS::get).toList();
    for (int i = 0; i < pages; i++) {
      StringBuilder html =
          new StringBuilder(
              "<!doctype html><html lang=en><title>Page "
                  + i
                  + "</title>"
                  + menu
                  + "<main><h1>Page "
                  + i
                  + "</h1>");
      StringBuilder markdown = new StringBuilder("# Page " + i + "\n");
      for (int section = 0; section < shape.sections(); section++) {
        String prose = String.join(" ", words.apply(110));
        String other = "../" + name.apply(random.nextInt(pages));
        List<String> code = words.apply(50);
        html.append(
            "<h2 id=s%d>Part %d</h2><p>%s <a href=\"%s.html#s0\"><code>more</code></a>.</p><pre><code>"
                .formatted(section, section, prose, other));
        code.forEach(word -> html.append("<span class=\"op\">").append(word).append("</span> "));
        html.append("</code></pre><table>");
        markdown.append(
            "\n## Part %d\n\n%s [`more`](%s.md).\n\n```\n%s\n```\n\n|a|b|c|d|e|\n|-|-|-|-|-|\n"
                .formatted(section, prose, other, String.join(" ", code)));
        for (int row = 0; row < 12; row++) {
          List<String> cells = words.apply(5);
          html.append("<tr>");
          cells.forEach(
              cell ->
                  html.append("<td class=\"cell left\" style=\"padding: 4px\">")
                      .append(cell)
                      .append("</td>"));
          markdown.append("| ").append(String.join(" | ", cells)).append(" |\n");
        }
        html.append("</table>");
      }
      Cli.write(site.resolve(name.apply(i) + ".html"), html + "</main>");
      Cli.write(site.resolve(name.apply(i) + ".md"), markdown.toString());
    }
    Cli.write(
        site.resolve("llms.txt"),
        Site.fileOf(IntStream.range(0, pages).mapToObj(i -> URL + name.apply(i) + ".html")));
    return site;
  }
}
