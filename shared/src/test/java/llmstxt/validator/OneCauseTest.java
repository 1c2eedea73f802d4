package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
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
    assertThat(Checks.finding(report, "nested-index-poor").line()).isEqualTo(7);
    assertThat(report.llmsTxt().nested().get(0).links().broken()).isEqualTo(2);
    assertThat(report.llmsTxt().links().ok()).isEqualTo(Limits.LINK_SAMPLE - 2);
  }
}
