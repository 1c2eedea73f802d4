package llmstxt.validator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Outline;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.SitePart;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FollowingTheFileTest {
  @AutoClose private final Site site = new Site().withDocs();

  private Site file(String path, String... links) {
    return site.text(path, Site.fileOf(Stream.of(links)));
  }

  @Test
  void aCleanRootOverABrokenIndexIsNot100AndNamesIt() {
    file("/llms.txt", "/a/llms.txt", "/b/llms.txt");
    file("/a/llms.txt", "/guide.md");
    Report report = Checks.check(file("/b/llms.txt", "/gone.md", "/api.md"));
    assertThat(report.deductions())
        .containsExactly(new Deduction("link-broken", 30, Deduction.Part.LINKS));
    assertThat(Checks.finding(report, "link-broken"))
        .extracting(Finding::file, Finding::line, Finding::url)
        .containsExactly(site.url("/b/llms.txt"), 7, site.url("/gone.md"));
    assertThat(report.llmsTxt().links()).isEqualTo(new LinkCounts(2, 2, 0, 0, 0));
    assertThat(report.llmsTxt().nested()).extracting(LlmsTxt.Index::score).containsExactly(100, 55);
    assertThat(report.llmsTxt().markdown().status()).isEqualTo(Status.PRESENT);
    assertThat(site.requests()).containsOnlyOnce("GET /b/llms.txt");
  }

  @Test
  void aCycleEnds() {
    file("/llms.txt", "/a/llms.txt");
    file("/a/llms.txt", "/llms.txt", "/a/llms.txt", "/b/llms.txt");
    file("/b/llms.txt", "/a/llms.txt", "/c/llms.txt");
    LlmsTxt top = Checks.check(file("/c/llms.txt", "/guide.md")).llmsTxt();
    assertThat(top.allNested()).hasSize(3);
    assertThat(top.nestedLeft()).isNull();
  }

  @Test
  void of500IndexesItSaysHowManyItLeft() {
    IntStream.range(0, 500).forEach(i -> file("/i" + i + "/llms.txt", "/guide.md"));
    Report report =
        Checks.check(
            file(
                "/llms.txt",
                IntStream.range(0, 500)
                    .mapToObj(i -> "/i" + i + "/llms.txt")
                    .toArray(String[]::new)));
    assertThat(report.incomplete()).isNull();
    assertThat(report.llmsTxt().nested()).hasSize(100);
    assertThat(report.llmsTxt().nestedLeft()).isEqualTo(400);
    assertThat(report.sample()).isEqualTo(new Report.Sample(101, 501));
  }

  @Test
  void indexesShareWhatIsLeftOfTheSampleFairly() {
    site.text("*", "# Page");
    Stream.of("a", "b")
        .forEach(
            name ->
                file(
                    "/" + name + "/llms.txt",
                    IntStream.range(0, 300).mapToObj(i -> "p" + i).toArray(String[]::new)));
    assertThat(Checks.check(file("/llms.txt", "/a/llms.txt", "/b/llms.txt")).llmsTxt().nested())
        .extracting(index -> index.links().ok())
        .containsExactly(100, 100);
  }

  @ParameterizedTest
  @ValueSource(strings = {"accept", "twin", "alternate", "none", "blocked"})
  void recognisesEachWayOfServingMarkdown(String way) {
    site.on(
        "/page",
        exchange ->
            (way.equals("accept")
                        && exchange
                            .getRequestHeaders()
                            .getFirst("Accept")
                            .startsWith("text/markdown")
                    ? Site.reply(200, Site.MARKDOWN, "# Page")
                    : Site.reply(
                        200,
                        Site.HTML,
                        Site.page(
                            "Page",
                            way.equals("alternate")
                                ? "<link rel=alternate type=text/markdown href=/raw/page>"
                                : "")))
                .handle(exchange));
    site.on("/raw/page", Site.reply(200, Site.MARKDOWN, "Page"))
        .on(
            "/page.md",
            Site.reply(
                way.equals("twin") ? 200 : way.equals("blocked") ? 403 : 404,
                Site.MARKDOWN,
                "# Page"));
    Report report = Checks.check(file("/llms.txt", "/page"));
    Status status =
        way.equals("none")
            ? Status.ABSENT
            : way.equals("blocked") ? Status.UNKNOWN : Status.PRESENT;
    assertThat(report.llmsTxt().markdown())
        .isEqualTo(
            new LlmsTxt.Markdown(status, 1, status == Status.PRESENT ? List.of(way) : List.of()));
    assertThat(Checks.rules(report).contains("markdown-missing")).isEqualTo(way.equals("none"));
    assertThat(Checks.rules(report).contains("markdown-unlinked"))
        .isEqualTo(way.equals("twin") || way.equals("alternate"));
    assertThat(report.score()).isEqualTo(100);
  }

  @Test
  void readsAGzippedSitemapIndex() throws IOException {
    String namespace = " xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>";
    String pages =
        Stream.of("docs", "blog")
            .flatMap(
                area ->
                    IntStream.range(0, 4)
                        .mapToObj(
                            i -> "<url><loc>" + site.url("/" + area + "/" + i) + "</loc></url>"))
            .collect(joining());
    site.text("/robots.txt", "Sitemap: " + site.url("/index.xml.gz"))
        .html("/docs/0", Site.page("Docs", ""))
        .on(
            "/index.xml.gz",
            Site.reply(
                200,
                "application/gzip",
                Site.gzip(
                    ("<sitemapindex"
                            + namespace
                            + "<sitemap><loc>"
                            + site.url("/pages.xml.gz")
                            + "</loc></sitemap></sitemapindex>")
                        .getBytes(UTF_8))))
        .on(
            "/pages.xml.gz",
            Site.reply(
                200,
                "application/gzip",
                Site.gzip(("<urlset" + namespace + pages + "</urlset>").getBytes(UTF_8))));
    Report report = Checks.check(file("/llms.txt", "/docs/0"));
    LlmsTxt.Coverage coverage = report.llmsTxt().coverage();
    assertThat(List.of(coverage.sitemap(), coverage.pages(), coverage.listed()))
        .containsExactly(Status.PRESENT, 8, 1);
    assertThat(coverage.parts()).extracting(SitePart::path).containsExactly("/blog/", "/docs/");
    assertThat(Checks.rules(report))
        .contains("sitemap-section-left-out", "pages-do-not-point-back");
    assertThat(report.deductions())
        .extracting(Deduction::part)
        .containsExactly(Deduction.Part.REACH);
  }

  @Test
  void aSitemapThatCannotBeReadIsUnknown() {
    assertThat(Checks.check(site.status("/sitemap.xml", 403)).llmsTxt().coverage().sitemap())
        .isEqualTo(Status.UNKNOWN);
  }

  @Test
  void givesTheParsedFileOnRequest() {
    assertThat(Checks.check(site).llmsTxt().outline()).isNull();
    Outline outline =
        Checks.check(site.url("/"), Options.DEFAULTS.fullDetail(true)).llmsTxt().outline();
    assertThat(outline.summary()).isEqualTo("Tide tables for small harbours.");
    assertThat(outline.sections().get(0).links().get(1))
        .isEqualTo(
            new Outline.Entry(
                "API",
                site.url("/api.md"),
                "Every route",
                8,
                "ok",
                null,
                "markdown",
                5,
                null,
                "compared"));
  }
}
