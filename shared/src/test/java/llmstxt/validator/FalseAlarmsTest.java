package llmstxt.validator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.Crawlers;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sound sites that look faulty, each beside a faulty one that looks the same. */
class FalseAlarmsTest {
  private static final Table.Row NOT_FOUND = Table.reply(404, Site.TEXT, "");
  private static final Table.Row PAGE = Table.reply(200, Site.HTML, Site.page("Page", ""));

  private final Table site = new Table().withDocs();

  private List<String> verdicts(String... links) {
    return Checks.verdicts(site.file("/llms.txt", links).check());
  }

  private static Table.Row setCookie(String cookie, String location) {
    return Table.reply(302, Site.TEXT, "", "Set-Cookie", cookie, "Location", location);
  }

  @Test
  void aCookieLastsForOneLinksRedirectsAndStaysWithItsHost() {
    List<String> sent = new CopyOnWriteArrayList<>();
    Table.Row recording =
        request -> {
          sent.add(String.valueOf(request.header("Cookie")));
          return PAGE.answer(request);
        };
    site.on(
            "/a",
            request ->
                (request.header("Cookie") == null ? setCookie("seen=1", "/a") : PAGE)
                    .answer(request))
        .on("/loop", setCookie("seen=1", "/loop"))
        .on("/away", setCookie("seen=1; Domain=tide.test", "https://www.tide.test/page"))
        .on("https://www.tide.test/page", recording)
        .on("/plain", recording);
    assertThat(verdicts("/a", "/loop", "/away", "/plain"))
        .containsExactly("ok html", "broken unreachable", "ok html", "ok html");
    assertThat(sent).containsOnly("null");
  }

  @Test
  void aLoopThatAnotherHostsCookieMightEndIsUnverified() {
    site.redirect("/a", 302, "https://id.tide.test/start")
        .on(
            "https://id.tide.test/start",
            setCookie("seen=1; Domain=tide.test; Path=/", Table.SITE + "/a"));
    assertThat(verdicts("/a")).containsExactly("unverified needs-shared-cookie");
  }

  @Test
  void aLinkIsAskedAgainAsABrowserWould() {
    site.negotiate("/crate", "text/html", PAGE, NOT_FOUND)
        // This app answers every browser with one page, whatever the address.
        .negotiate(
            "/app/*", "text/html", Table.reply(200, Site.HTML, Site.page("App", "")), NOT_FOUND)
        .negotiate(
            "https://crates.test/*",
            "text/html",
            Table.reply(200, Site.HTML, "<!doctype html><script src=/a.js></script>"),
            NOT_FOUND);
    assertThat(
            verdicts("/crate", "/gone", "/gone.md", "/app/gone", "https://crates.test/crates/tide"))
        .containsExactly(
            "ok html",
            "broken not-found",
            "broken not-found",
            "broken not-found",
            "unverified app-shell");
    assertThat(site.requests()).containsOnlyOnce("GET /gone.md");
  }

  @ParameterizedTest
  @ValueSource(ints = {400, 404, 405, 406})
  void anEndpointIsAskedAsItsClientWould(int toGet) {
    site.on(
            "/mcp",
            request ->
                (request.method().equals("POST")
                        ? Table.agent("", -32600, -32600)
                        : Table.reply(toGet, Site.TEXT, ""))
                    .answer(request))
        .on(
            "/api/search",
            request ->
                Table.reply(
                        request.method().equals("GET") ? toGet : 204,
                        Site.TEXT,
                        "",
                        "Allow",
                        "OPTIONS, POST")
                    .answer(request))
        .on(
            "/closed/mcp",
            request ->
                Table.reply(request.method().equals("GET") ? toGet : 401, Site.TEXT, "")
                    .answer(request));
    assertThat(verdicts("/mcp", "/api/search", "/closed/mcp", "/old/mcp", "/gone"))
        .containsExactly(
            "ok text", "ok text", "unverified login", "broken not-found", "broken not-found");
    assertThat(site.requests()).doesNotContain("POST /gone", "OPTIONS /gone", "POST /api/search");
  }

  @Test
  void aPageAboutWallsIsNoWall() {
    site.html("/help/errors", Site.page("Access denied errors | Tide", ""))
        .html("/help/access-denied", Site.page("Access denied | Tide", ""))
        .html("/help/keys", Site.page("Access Denied", ""))
        .html("/walled/*", Site.page("Access denied by policy", ""));
    assertThat(verdicts("/help/errors", "/help/access-denied", "/help/keys", "/walled/a"))
        .containsExactly("ok html", "ok html", "unverified challenge", "unverified challenge");
  }

  @Test
  void gzipGoesByTwoNames() throws IOException {
    try (Site real =
        new Site()
            .withDocs()
            .on(
                "/llms.txt",
                Site.reply(
                    200,
                    Site.TEXT,
                    Site.gzip(Site.FILE.getBytes(UTF_8)),
                    "Content-Encoding",
                    "x-gzip"))) {
      assertThat(Checks.check(real).score()).isEqualTo(100);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          - [Run](/guide.md): Starts a server at http://localhost:3000       | false
          - [Run](/guide.md): Then open [the app](http://localhost:3000)     | false
          - Start it and open [localhost:3000](http://localhost:3000) there  | false
          - [Run](http://localhost:3000/guide.md): How to run it             | true
          - Guide: http://localhost:3000/guide.md                            | true
          """)
  void aLocalAddressIsAFaultOnlyWhereItIsOffered(String line, boolean isFault) {
    String file = Site.FILE + line + "\n";
    Report live = site.text("/llms.txt", file).check();
    assertThat(live.llmsTxt().links().broken()).isEqualTo(isFault ? 1 : 0);
    assertThat(List.of(live, Checks.draft(file)))
        .allMatch(report -> Checks.rules(report).contains("link-local") == isFault);
  }

  @Test
  void pagesThatAreNamedLlmsTxtAreNoIndexes() {
    String[] links =
        IntStream.range(0, 40).mapToObj(i -> "/p" + i + "/llms.txt").toArray(String[]::new);
    Stream.of(links)
        .forEach(
            link ->
                site.text(
                    link,
                    "# Page\n\nWhat to know, with [a link](/gone).\n\n## Usage\n\nRead down.\n"));
    site.file("/llms.txt", links);
    for (String address : List.of("/", "/p1")) {
      Report report = site.check(address, Options.DEFAULTS);
      assertThat(report.score()).isEqualTo(100);
      assertThat(report.llmsTxt())
          .extracting(LlmsTxt::url, LlmsTxt::nested, LlmsTxt::nestedLeft)
          .containsExactly(Table.SITE + "/llms.txt", null, null);
    }
  }

  @ParameterizedTest
  @EnumSource(Crawlers.class)
  void onlyTrainingCrawlersMayBeRefusedForFree(Crawlers purpose) {
    for (String name : purpose.names()) {
      Report report = site.text("/robots.txt", "User-agent: " + name + "\nDisallow: /\n").check();
      assertThat(report.score()).as(name).isEqualTo(purpose == Crawlers.TRAINING ? 100 : 91);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theFileIsFoundWhereTheFrontPageLeads(boolean byStub) {
    site.status("/llms.txt", 404)
        .text("/tide/llms.txt", Site.FILE)
        .html("/tide/en/start", Site.page("Start", ""))
        .on(
            "/",
            byStub
                ? Table.reply(
                    200, Site.HTML, "<meta http-equiv=Refresh content=\"0;URL='/tide/en/start'\">")
                : Table.reply(302, Site.TEXT, "", "Location", "/tide/en/start"));
    Report report = site.check();
    assertThat(report.llmsTxt().url()).isEqualTo(Table.SITE + "/tide/llms.txt");
    assertThat(report.score()).isEqualTo(100);
    assertThat(Checks.rules(report)).containsExactly("file-elsewhere");
  }

  @Test
  void theSitemapIsFoundWhereThePageNamesIt() {
    site.html("/", Site.page("Tide", "<link rel=sitemap href=/map.txt>"))
        .text("/map.txt", Table.SITE + "/a\n" + Table.SITE + "/b");
    assertThat(site.check().llmsTxt().coverage().sitemap()).isEqualTo(Status.PRESENT);
  }
}
