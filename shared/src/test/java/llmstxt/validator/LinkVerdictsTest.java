package llmstxt.validator;

import static llmstxt.validator.Checks.verdicts;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.Place;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LinkVerdictsTest {
  private static final String SHELL =
      "<!doctype html><title>Tide</title><div id=app></div><script src=/app.js></script>";

  @AutoClose private final Site site = new Site().withDocs();

  private Report check(String... links) {
    return Checks.check(
        site.text("/llms.txt", Site.fileOf(Stream.of(links))).url("/"),
        Options.DEFAULTS.fullDetail(true).fix(true));
  }

  static Stream<Arguments> answers() {
    String login = "<!doctype html><title>Sign in</title><form><input type=password></form>";
    return Stream.of(
        Arguments.of("/a", Site.reply(410, Site.TEXT, ""), "broken not-found", "link-broken"),
        Arguments.of(
            "/a",
            Site.reply(
                200,
                Site.HTML,
                Site.page("Page not found | Tide", "<meta name=robots content=noindex>")),
            "broken soft-404",
            "link-soft-404"),
        Arguments.of(
            "/a.md",
            Site.reply(200, Site.MARKDOWN, "# Page Not Found\n\nTry the index."),
            "broken soft-404",
            "link-soft-404"),
        Arguments.of("/a.md", Site.reply(200, Site.MARKDOWN, ""), "broken empty", "link-soft-404"),
        Arguments.of(
            "/a.md",
            Site.reply(200, Site.MARKDOWN, Site.page("A", "")),
            "broken html-as-markdown",
            "link-html-as-markdown"),
        Arguments.of(
            "/a.md",
            Site.reply(200, Site.HTML, SHELL),
            "broken html-as-markdown",
            "link-html-as-markdown"),
        Arguments.of(
            "/a.md",
            Site.reply(200, Site.HTML, Site.page("A", "")),
            "ok html",
            "link-not-markdown"),
        Arguments.of("/a", Site.reply(200, Site.HTML, SHELL), "ok shell", "link-needs-javascript"),
        Arguments.of("/a", Site.reply(403, Site.TEXT, ""), "unverified blocked", "link-unverified"),
        Arguments.of(
            "/a",
            Site.reply(429, Site.TEXT, "", "Retry-After", "0"),
            "unverified rate-limited",
            "link-unverified"),
        Arguments.of(
            "/a",
            Site.reply(503, Site.HTML, Site.page("Just a moment...", "")),
            "unverified challenge",
            "link-unverified"),
        Arguments.of(
            "/a", Site.reply(200, Site.HTML, login), "unverified login", "link-unverified"),
        Arguments.of(
            "/a.md",
            Site.reply(200, Site.MARKDOWN, "# A\n" + "word ".repeat(30_000)),
            "ok markdown",
            "link-large"),
        Arguments.of(
            "/a",
            Site.reply(200, Site.HTML, "<script>document.cookie='a=1';location.href=''</script>"),
            "unverified challenge",
            "link-unverified"),
        // What only looks dead
        Arguments.of(
            "/a",
            Site.reply(
                200,
                Site.HTML,
                Site.page(
                        "Password strength",
                        "<script>f = () => { document.cookie = 'lang=de'; location.reload()"
                            + " }</script>")
                    + "<input type=password>"),
            "ok html",
            null),
        Arguments.of("/login", Site.reply(200, Site.HTML, login), "ok html", null),
        Arguments.of(
            "/errors/404",
            Site.reply(200, Site.HTML, Site.page("404 Not Found", "")),
            "ok html",
            null),
        Arguments.of(
            "/a",
            Site.reply(
                200,
                Site.HTML,
                Site.page(
                    "How to fix a 404",
                    "<script src=/cdn-cgi/challenge-platform/scripts/jsd/main.js></script>")),
            "ok html",
            null),
        Arguments.of(
            "/a.md",
            Site.reply(200, Site.TEXT, "<div align=center>Logo</div>\n\n# A"),
            "ok markdown",
            null),
        Arguments.of(
            "/a.json",
            Site.reply(200, "application/json", "{\"openapi\": \"3.1.0\"}"),
            "ok text",
            null),
        Arguments.of("/a.pdf", Site.reply(200, "application/pdf", "%PDF-1.7"), "ok binary", null));
  }

  @ParameterizedTest
  @MethodSource("answers")
  void judgesTheBodyAsWellAsTheStatus(
      String path, HttpHandler answer, String verdict, String rule) {
    site.on(path, answer);
    Report report = check(path, "/guide.md");
    assertThat(verdicts(report).get(0)).isEqualTo(verdict);
    assertThat(Checks.rules(report).stream().filter(id -> id.startsWith("link-")))
        .isEqualTo(Stream.ofNullable(rule).toList());
    assertThat(report.score() < 100).isEqualTo(rule != null && !rule.equals("link-unverified"));
  }

  @Test
  void aCatchAllPageIsDeadButTheFrontPageIsNot() {
    site.html("*", Site.page("Tide", "")).html("/real", Site.page("Real", ""));
    Report report = check("/", "/en/", "/real", "/gone", "/docs/gone.md");
    assertThat(verdicts(report))
        .containsExactly("ok html", "ok html", "ok html", "broken catch-all", "broken catch-all");
    assertThat(Checks.finding(report, "link-catch-all").count()).isEqualTo(2);
  }

  @Test
  void aTextThatEveryAddressGivesIsDead() {
    site.on("*", Site.reply(200, Site.MARKDOWN, "Sorry, we have nothing here. Try the index."))
        .text("/errors.md", "# Errors\n\nWhat a 404 means.");
    assertThat(verdicts(check("/gone.md", "/errors.md")))
        .containsExactly("broken catch-all", "ok markdown");
  }

  @Test
  void aDeepLinkThatIsSentToTheFrontPageIsDead() {
    Stream.of("/docs/gone", "/docs", "/docs/index.html")
        .forEach(path -> site.redirect(path, 301, "/"));
    assertThat(verdicts(check("/docs/gone", "/docs", "/docs/index.html")))
        .containsExactly("broken soft-404", "ok html", "ok html");
  }

  @Test
  void anErrorPageThatRepeatsThePathIsStillTheSamePage() {
    site.on(
        "*",
        exchange ->
            Site.reply(
                    200,
                    Site.HTML,
                    "<!doctype html><title>Hm</title><p>Nichts unter " + exchange.getRequestURI())
                .handle(exchange));
    assertThat(verdicts(check("/gone"))).containsExactly("broken catch-all");
  }

  @Test
  void whereUnknownPathsGoToOnePageALinkToThatPageIsSound() {
    site.redirect("*", 302, "/docs/intro").html("/docs/intro", Site.page("Intro", ""));
    assertThat(verdicts(check("/docs/intro", "/docs", "/docs/gone")))
        .containsExactly("ok html", "ok html", "broken catch-all");
  }

  @Test
  void whereUnknownPathsGoToOnePageALinkOfThatPagesNameIsSound() {
    site.redirect("*", 301, "/guide/deploy")
        .html("/guide/deploy", Site.page("How to deploy", ""))
        .text(
            "/llms.txt",
            "# Tide\n\n## Docs\n\n- [How to deploy](/old/ship)\n- [How to test](/old/test)\n");
    assertThat(verdicts(Checks.check(site.url("/"), Options.DEFAULTS.fullDetail(true))))
        .containsExactly("ok html", "broken catch-all");
  }

  @Test
  void fixesOnlyAMoveToTheSamePage() {
    site.redirect("/a", 301, "/a/")
        .text("/a/", "# A")
        .redirect("/b", 301, "/en/b")
        .text("/en/b", "# B")
        .redirect("/c", 302, "/c/")
        .text("/c/", "# C");
    Report report = check("/a#top", "/b", "/c");
    assertThat(report.fixed()).isEqualTo(Site.fileOf(Stream.of("/a/#top", "/b", "/c")));
    assertThat(Checks.finding(report, "link-moved").places())
        .extracting(Place::suggestion)
        .containsExactly(null, site.url("/en/b"));
  }

  @Test
  void saysASharedCauseOnceAndOffersOnlyWhatItTried() {
    IntStream.range(0, 10).forEach(i -> site.html("/p" + i, Site.page("Page " + i, "")));
    site.text(
        "/llms.txt",
        Site.fileOf(IntStream.range(0, 10).mapToObj(i -> "/p" + i + ".md"))
            .replace("## Docs", "Generated by Yoast SEO v28\n\n## Docs"));
    Finding finding = Checks.finding(Checks.check(site), "link-broken");
    assertThat(finding.message())
        .startsWith("10 links are dead, for one reason. The address ends in \".md\"");
    assertThat(finding.remedy()).contains("Yoast SEO");
    assertThat(finding.places().stream().map(Place::suggestion).filter(Objects::nonNull))
        .containsExactlyElementsOf(
            IntStream.range(0, 10).mapToObj(i -> site.url("/p" + i)).toList());
    assertThat(site.requests()).contains("GET /p9");
  }

  @Test
  void findsAMissingBasePathAStagingHostAndASuffixAfterTheFragment() {
    site.text(
            "/manual/llms.txt",
            Site.fileOf(
                Stream.of("/a.md", "http://localhost:3000/manual/b.md", "/manual/c#top.md")))
        .text("/manual/a.md", "# A")
        .text("/manual/b.md", "# B")
        .html("/manual/c", Site.page("C", ""))
        .text("/manual/c.md", "# C");
    Report report = Checks.check(site.url("/manual/"), Options.DEFAULTS);
    assertThat(
            Stream.of("link-broken", "link-local", "link-suffix-after-fragment")
                .map(rule -> Checks.finding(report, rule).places().get(0).suggestion()))
        .containsExactly(
            site.url("/manual/a.md"), site.url("/manual/b.md"), site.url("/manual/c.md"));
  }

  @ParameterizedTest
  @CsvSource({"500,1,99", "20,10,55", "20,20,10"})
  void theScoreIsProportional(int links, int dead, int score) {
    site.text("*", "# Page");
    IntStream.range(0, dead).forEach(i -> site.status("/p" + i, 404));
    site.text("/llms.txt", Site.fileOf(IntStream.range(0, links).mapToObj(i -> "/p" + i)));
    assertThat(Checks.check(site.url("/"), Options.DEFAULTS.links(LinkMode.ALL)).deductions())
        .containsExactly(new Deduction("link-broken", 100 - score, Deduction.Part.LINKS));
  }

  @Test
  void mostlyUnverifiedLinksMakeTheReportIncompleteAndCostNothing() {
    Report report = Checks.check(site.status("/guide.md", 403).status("/api.md", 500));
    assertThat(List.of(report.score(), report.complete())).containsExactly(100, false);
  }

  @Test
  void samplesTheSameLinksFromEverySectionOnFewConnections() {
    AtomicInteger busy = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    site.on(
        "*",
        exchange -> {
          most.accumulateAndGet(busy.incrementAndGet(), Math::max);
          Site.pause(Duration.ofMillis(10));
          busy.decrementAndGet();
          Site.reply(
                  exchange.getRequestURI().getPath().startsWith("/p") ? 200 : 404,
                  Site.MARKDOWN,
                  "# Page")
              .handle(exchange);
        });
    site.text(
        "/llms.txt",
        Site.fileOf(IntStream.range(0, 1000).mapToObj(i -> "/p" + i))
            + "\n## Last\n\n- [Lone](/plone): Notes\n");
    Report report = Checks.check(site);
    assertThat(report.llmsTxt().links()).isEqualTo(new LinkCounts(1001, 200, 0, 0, 801));
    assertThat(report.complete()).isTrue();
    assertThat(site.connections()).isLessThanOrEqualTo(Limits.REQUESTS_AT_ONCE_PER_HOST + 4);
    Set<String> first = Set.copyOf(site.requests());
    Checks.check(site);
    assertThat(Set.copyOf(site.requests())).isEqualTo(first).contains("GET /plone");
    assertThat(most.get()).isBetween(2, Limits.REQUESTS_AT_ONCE_PER_HOST);
  }

  @Test
  void leavesAHostAloneThatKeepsSaying429() {
    site.on(
        "*",
        exchange ->
            Site.reply(
                    exchange.getRequestURI().getPath().startsWith("/p") ? 429 : 404,
                    Site.TEXT,
                    "",
                    "Retry-After",
                    "0")
                .handle(exchange));
    Report report = check(IntStream.range(0, 150).mapToObj(i -> "/p" + i).toArray(String[]::new));
    assertThat(report.llmsTxt().links().unchecked()).isGreaterThan(90);
    assertThat(List.of(report.score(), report.complete())).containsExactly(100, false);
  }
}
