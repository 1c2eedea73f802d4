package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.Site;

/** Pages of the size that real ones have, and an app that loads its code lazily. */
final class RealPageBenchmark {
  private static final int PAGES = 200;

  private RealPageBenchmark() {}

  static void run() throws Exception {
    double limit =
        (double) PAGES * LinkBenchmark.LATENCY.toMillis() / Limits.REQUESTS_AT_ONCE_PER_HOST;
    try (Site site = largePages();
        Served served = new Served(Files.createTempDirectory(Path.of("target"), "bench"))) {

      for (String[] app :
          new String[][] {
            {"a literal path", "'./page.js'"}, {"a computed path", "`./${'page'}.js`"}
          }) {
        try (Site lazy = lazyApp(app[1])) {
          double[] times =
              Benchmarks.medians(
                  2, 5, check(served, lazy, "auto", 10), check(served, lazy, "never", 10));
          Benchmarks.print(
              "An app with no WebMCP that imports " + app[0],
              "The same with `browser=never`",
              times[0],
              times[1],
              "ms",
              "at most 8");
        }
      }
      Benchmarks.Work check = check(served, site, "auto", PAGES);
      Benchmarks.print(
          "200 gzipped pages of 240 KB, on two cores",
          "The limit: links × latency ÷ connections",
          Benchmarks.medians(20, 9, check)[0],
          limit,
          "ms",
          "at most 1.5");
      assertThat(
              Programs.run(
                      new ProcessBuilder("taskset", "-a", "-p", "1", Long.toString(served.pid())))
                  .exit())
          .isZero();
      Benchmarks.print(
          "The 200 pages on one core",
          "The same limit",
          Benchmarks.medians(1, 7, check)[0],
          limit,
          "ms",
          "at most 2.5");
    }
  }

  private static Benchmarks.Work check(Served served, Site site, String browser, int links) {
    return () -> {
      try (InputStream answer =
          URI.create(
                  served.url()
                      + "/api/validate?fresh=true&browser="
                      + browser
                      + "&url="
                      + site.url("/"))
              .toURL()
              .openStream()) {
        JsonNode report = Json.parse(answer.readAllBytes());
        assertThat(report.at("/llmsTxt/links/ok").asInt()).isEqualTo(links);
        assertThat(report.at("/webmcp/status").asText())
            .isIn(browser.equals("never") ? List.of("absent", "unknown") : List.of("absent"));
      }
    };
  }

  private static Site lazyApp(String path) {
    BiFunction<String, String, HttpHandler> slow =
        (type, body) -> Site.after(LinkBenchmark.LATENCY, Site.reply(200, type, body));
    return Benchmarks.slowSite(10)
        .on(
            "/",
            slow.apply(Site.HTML, Site.page("Tide", "<script type=module src=/app.js></script>")))
        .on("/app.js", slow.apply("text/javascript", "import(" + path + ");"))
        .on("/page.js", slow.apply("text/javascript", "document.body.append('Ready');"));
  }

  /** Each has a sidebar of 900 links, its text, and JSON for hydration. */
  static Site largePages() throws IOException {
    Site site = Benchmarks.slowSite(0);
    String sidebar =
        IntStream.range(0, 900)
            .mapToObj(
                i ->
                    "<li class=\"menu-item level-2\"><a class=\"menu-link\""
                        + " href=\"/docs/section/page-"
                        + i
                        + "\"><span>Chapter "
                        + i
                        + "</span></a></li>")
            .collect(joining("", "<nav><ul>", "</ul></nav>"));
    Random random = new Random(1);
    List<String> words =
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
            "datum");
    for (int i = 0; i < PAGES; i++) {
      List<String> sentences =
          Stream.generate(
                  () -> random.ints(50, 0, words.size()).mapToObj(words::get).collect(joining(" ")))
              .limit(200)
              .toList();
      String page =
          "<!doctype html><html lang=en><head><meta charset=utf-8><title>Page "
              + i
              + "</title></head><body>"
              + sidebar
              + "<main><h1>Page "
              + i
              + "</h1>"
              + sentences.stream()
                  .map(sentence -> "<p>" + sentence + " <code>run</code>.</p>")
                  .collect(joining())
              + "</main><script type=application/json>"
              + Json.write(
                  sentences.stream()
                      .map(
                          sentence ->
                              Map.of(
                                  "type", "paragraph", "key", random.nextLong(), "text", sentence))
                      .toList())
              + "</script></body></html>";
      site.on(
          "/docs/p" + i,
          Site.after(
              LinkBenchmark.LATENCY,
              Site.reply(
                  200, Site.HTML, Site.gzip(page.getBytes(UTF_8)), "Content-Encoding", "gzip")));
    }
    return site.on(
        "/llms.txt",
        Site.after(
            LinkBenchmark.LATENCY,
            Site.reply(
                200,
                Site.TEXT,
                Site.fileOf(IntStream.range(0, PAGES).mapToObj(i -> "/docs/p" + i)))));
  }
}
