package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.stream.IntStream;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Place;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The links inside the pages, and the ways in which an agent gets from one page to another. */
class PageLinksTest {
  private final Table site = Manual.of(6);

  private Report with(String markdown) {
    return site.text("/docs/p1.md", Manual.markdown("p1") + markdown)
        .check("/", Options.DEFAULTS.links(LinkMode.ALL));
  }

  @Test
  void aDeadLinkIsAWarningOnItsPagesLine() {
    Report report = with("A wrapped\n[link](gone.md), and <a href=\"lost\">another</a>.");
    int line = (int) Manual.markdown("p1").lines().count() + 2;
    assertThat(Checks.finding(report, "page-link-broken").places())
        .extracting(Place::file, Place::line, Place::url)
        .containsExactly(
            tuple(Table.SITE + "/docs/p1.md", line, Table.SITE + "/docs/gone.md"),
            tuple(Table.SITE + "/docs/p1.md", line, Table.SITE + "/docs/lost"));
    assertThat(report.decision().result()).isEqualTo(Decision.Result.PASSES);
  }

  @Test
  void anHtmlPagesOwnLinksStartFromItsBaseAndItsThemesAreLeftAlone() {
    site.file("/llms.txt", "/a/b")
        .html(
            "/a/b",
            "<!doctype html><base href=/docs/>\n<nav>"
                + "<a href=menu>Menu</a>\n".repeat(60)
                + "</nav>\n"
                + "<main><h1>B</h1><p><a href=p2>Two</a>\n"
                + "<a href=gone>Gone</a></p><div class=breadcrumbs><a"
                + " href=crumb>Up</a></div></main>");
    assertThat(Checks.finding(site.check(), "page-link-broken").places())
        .extracting(Place::line, Place::url)
        .containsExactly(tuple(64, Table.SITE + "/docs/gone"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[a](p2.md)",
        "[a](p2#about-p2)",
        "[a](#about-p1)",
        "[a](p2.md#pkg.p2)",
        "`[a](gone.md)`",
        "```\n[a](gone.md)\n```",
        "<!-- <a href=\"gone\"> -->",
        "[a](mailto:a@tide.test)",
        "[a](https://other.test/gone)",
        "[a](/logout?now=1)",
        "[a](/{slug}.md)",
        "[a](/closed)",
        "[a](/empty.csv)"
      })
  void theseAreNoFaults(String link) {
    site.status("/closed", 403)
        .text("/empty.csv", "")
        .html("/docs/p2", Manual.html("p2", "<a id=about-p2></a>"));
    Report report = with(link);
    assertThat(report.findings()).isEmpty();
    assertThat(report.complete()).isTrue();
    assertThat(site.requests()).noneMatch(request -> request.matches(".*(gone|logout|slug).*"));
  }

  @Test
  void aDeadFragmentIsATipUnlessThePageHasIt() {
    assertThat(with("[a](p2.md#limits)").findings())
        .extracting(Finding::rule, Finding::severity)
        .containsExactly(tuple("page-link-anchor-missing", Severity.INFO));
    site.html("/docs/p2", Manual.html("p2", "<a id=limits></a>"));
    assertThat(with("[a](p2.md#limits)").findings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x%d           | /docs/x%d.md       | lacks the ".md"
          x%d.md        | /docs/x%d.html.md  | ".html.md"
          x%d.md        | /docs/x%d/index.md | "index.md" in a directory
          x%d.md        | /docs/x%d          | only the HTML page
          x%d.md.md     | /docs/x%d.md       | ending twice
          other/x%d.md  | /other/x%d.md      | relative to the site's root
          """)
  void linksThatFailAlikeAreOneFindingThatNamesTheCause(String written, String real, String cause) {
    IntStream.range(0, 20)
        .forEach(i -> site.text(real.formatted(i), "# X" + i + "\n\nAll about it."));
    Report report = with(String.join("\n", Manual.links(20, "[x](" + written + ")")));
    assertThat(report.findings()).singleElement().extracting(Finding::count).isEqualTo(20);
    assertThat(report.findings().get(0).message()).contains(cause);
    assertThat(report.findings().get(0).places().get(19).suggestion())
        .isEqualTo(Table.SITE + real.formatted(19));
  }

  @Test
  void aDoubledBasePathIsNamedInTheFileAndInAPage() {
    site.file("/docs/llms.txt", "/docs/p0.md", "/docs/p1.md", "/docs/docs/p2.md")
        .text("/docs/p1.md", Manual.markdown("p1") + "[a](/docs/docs/p0.md)");
    assertThat(site.check("/docs/", Options.DEFAULTS).findings())
        .hasSize(2)
        .allMatch(finding -> finding.message().contains("base path \"/docs/\" twice"));
  }

  @Test
  void aRedirectToAnotherHostIsOneTip() {
    site.file("/llms.txt", "/docs/p0.md", "/away.md", "/www.md")
        .redirect("/away.md", 301, "https://cdn.test/away.md")
        .text("https://cdn.test/away.md", "# Away\n\nWords.")
        .redirect("/www.md", 302, "https://www.tide.test/www.md")
        .text("https://www.tide.test/www.md", "# Www\n\nMore.");
    assertThat(site.check().findings())
        .extracting(Finding::rule, Finding::count)
        .containsExactly(tuple("link-other-host", 1));
  }

  @Test
  void onlyAPointerInTheTextCounts() {
    site.file("/llms.txt", "/a")
        .html("/a", Site.page("A", "<link rel=describedby href=/llms.txt>"));
    assertThat(Checks.rules(site.check())).contains("pages-do-not-point-back");
    site.html("/a", Site.page("A", "") + "<a class=sr-only href=/llms.txt>Index</a>");
    assertThat(Checks.rules(site.check())).doesNotContain("pages-do-not-point-back");
  }

  @Test
  void aWrongMarkdownAddressThatAnswers200IsATip() {
    assertThat(Checks.rules(site.html("/*", Site.page("Tide", "")).check()))
        .containsExactly("markdown-catch-all");
  }

  @Test
  void markdownThatIsNotBesideItsPageIsPairedAllTheSame() {
    site.status("/docs/p1", 404)
        .html("/docs/renamed", Manual.html("p1", ""))
        .text("/sitemap.xml", Table.SITE + "/docs/p0\n" + Table.SITE + "/docs/renamed");
    Report report = site.check();
    assertThat(Checks.finding(report, "markdown-misplaced"))
        .extracting(Finding::line, Finding::url)
        .containsExactly(8, Table.SITE + "/docs/renamed");
    assertThat(report.llmsTxt().pages().compared()).isEqualTo(6);
    assertThat(Checks.rules(site.html("/docs/renamed", Manual.html("other", "")).check()))
        .doesNotContain("markdown-misplaced");
  }

  @Test
  void linksInsideComponentsAreReadAndTheirCodeIsNot() {
    Report report =
        with(
            """
            <Callout type="info">
              See [one](gone1.md).
            </Callout>

            <div>
              <Step>
                * [two](gone2.md)

                ```js
                run[0](code1);

                run[1](code2);
                ```

                Then [three](gone3.md).
              </Step>
            </div>

                run[2](code3)
            """);
    int above = (int) Manual.markdown("p1").lines().count();
    assertThat(Checks.finding(report, "page-link-broken").places())
        .extracting(place -> place.line() - above, place -> place.url().replaceFirst(".*/", ""))
        .containsExactly(tuple(2, "gone1.md"), tuple(7, "gone2.md"), tuple(15, "gone3.md"));
  }

  @ParameterizedTest
  @CsvSource({"../p2,ended in a slash", "/p2,lacks the folder"})
  void aLinkThatMissesItsFolderIsToldWhy(String target, String cause) {
    assertThat(Checks.finding(with("[a](" + target + ")"), "page-link-broken").message())
        .contains(cause, "/docs/p2");
  }
}
