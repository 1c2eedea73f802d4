package llmstxt.validator;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A fault is named once, without what merely follows from it. */
class OneCauseTest {
  static Stream<Arguments> files() {
    return Stream.of(
        Arguments.of("```markdown\n" + Site.FILE + "```\n", "file-fenced", Site.FILE),
        Arguments.of("~~~\n" + Site.FILE, "file-fenced", Site.FILE),
        Arguments.of(Site.FILE.replace("## Docs", "##Docs"), "heading-without-space", Site.FILE),
        Arguments.of(
            Site.FILE.replace("- [API]", "\n##More\n\n- [API]"),
            "heading-without-space",
            Site.FILE.replace("- [API]", "\n## More\n\n- [API]")),
        Arguments.of(Site.FILE.replace("## Docs", "```\n## Docs"), "code-fence-unclosed", null),
        Arguments.of(
            "{\"name\": \"Tide\", \"docs\": [\"https://tide.test/guide.md\"]}",
            "file-not-markdown",
            null),
        Arguments.of(Json.write(Site.FILE), "file-not-markdown", null),
        Arguments.of("[object Promise]", "file-not-markdown", null),
        Arguments.of("<coroutine object build at 0x7f>", "file-not-markdown", null),
        Arguments.of("undefined\n", "file-not-markdown", null),
        Arguments.of(
            "# Tide\n\n"
                + "# Page\n\nText of the page.\n\n## Usage\n\n- One step\n\nMore text.\n\n"
                    .repeat(3),
            "file-full-text",
            null));
  }

  @ParameterizedTest
  @MethodSource("files")
  void theCauseIsTheOnlyFinding(String file, String rule, String fixed) {
    Report report = Checks.draft(file);
    assertThat(Checks.rules(report)).containsExactly(rule);
    assertThat(report.fixed()).isEqualTo(fixed);
  }

  @Test
  void whatDoesNotFollowFromTheCauseIsStillSaid() {
    Report report = Checks.draft("# Tide\n\n##Docs\n\n- [Guide](/guide.md): How to read a table\n");
    assertThat(Checks.rules(report))
        .containsExactlyInAnyOrder("heading-without-space", "summary-missing");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <h3>Routes</h3><p>With examples</p>      | true
          <p>Every route, cut short…               | true
          One<br>two                               | true
          &lt;p&gt;Every route&lt;/p&gt;           | true
          The `<table>` and `</table>` tags        | false
          The <table> element, List<String>, a < b | false
          """)
  void tagsInADescriptionAreToldFromWordsAboutTags(String notes, boolean isFault) {
    assertThat(
            Checks.rules(Checks.draft(Site.FILE.replace("Every route", notes)))
                .contains("html-in-description"))
        .isEqualTo(isFault);
  }

  @Test
  void aGeneratedFileGetsARemedyInItsGenerator() {
    Table site =
        new Table()
            .text(
                "/docs/llms.txt",
                "# Tide\n\n"
                    + "> Tides.\n\n"
                    + "## Table of Contents\n\n"
                    + "- [A](/deep/a.md)\n"
                    + "- [B](/deep/b.md)\n"
                    + "- [C](/deep/c.md)\n")
            .text("/docs/deep/a.md", "# A\n\nWords.")
            .text("/docs/deep/b.md", "# B\n\nWords.")
            .text("/docs/deep/c.md", "# C")
            .html("/docs/deep/c", "<h1>C</h1><p>" + "The page has much to say. ".repeat(9))
            .text(
                "/docs/sitemap.xml",
                Stream.of("a", "b", "c")
                    .map(name -> Table.SITE + "/docs/deep/" + name)
                    .collect(joining("\n")));
    assertThat(site.check("/docs/", Options.DEFAULTS).findings())
        .extracting(Finding::remedy)
        .noneMatch(remedy -> remedy.contains("vitepress"));

    Report report =
        site.html("/docs/", Site.page("Tide", "<meta name=generator content='VitePress v1.6.4'>"))
            .check("/docs/", Options.DEFAULTS);
    assertThat(report.llmsTxt().generator()).isEqualTo("vitepress-plugin-llms");
    assertThat(Checks.rules(report)).containsExactly("link-broken", "description-missing");
    assertThat(report.findings().get(0).remedy()).contains("sidebar group");
    assertThat(report.findings().get(1).remedy()).contains("front matter");
  }

  @Test
  void aLongFileSharesItsSampleWithItsIndexes() {
    Table site =
        new Table()
            .withDocs()
            .text("/page/*", "# Page\n\nWords.")
            .file(
                "/llms.txt",
                Stream.concat(
                        Stream.of("/part/llms.txt"),
                        IntStream.range(0, 300).mapToObj(i -> "/page/" + i))
                    .toArray(String[]::new))
            .file("/part/llms.txt", "/gone/1.md", "/gone/2.md");
    Report report = site.check();
    assertThat(Checks.finding(report, "link-broken").count()).isEqualTo(2);
    assertThat(report.llmsTxt().nested().get(0).links().broken()).isEqualTo(2);
    assertThat(report.llmsTxt().links().ok()).isEqualTo(Limits.LINK_SAMPLE - 1);
  }
}
