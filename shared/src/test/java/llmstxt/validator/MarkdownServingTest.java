package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Place;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sites that offer Markdown, and serve it wrongly. */
class MarkdownServingTest {
  private static final Table.Row PAGE = Table.reply(200, Site.HTML, Site.page("Page", ""));

  private final Table site = new Table().withDocs();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Cache-Control | max-age=60                  | Accept-Encoding | true
          Cache-Control | max-age=0, s-maxage=60      | Origin          | true
          Last-Modified | Fri, 25 Dec 2026 10:00:00 GMT | Origin        | true
          Cache-Control | max-age=60                  | Origin, accept  | false
          Cache-Control | public, max-age=0           | Origin          | false
          Cache-Control | private, max-age=60         | Origin          | false
          Server        | tide                        | Origin          | false
          """)
  void negotiatedMarkdownThatCachesMayKeepNeedsVary(
      String name, String value, String vary, boolean isFault) {
    site.negotiate(
            "/page",
            "text/markdown",
            Table.reply(200, Site.MARKDOWN, "# Page\n\nWords.", name, value, "Vary", vary),
            PAGE)
        .file("/llms.txt", "/page");
    assertThat(Checks.rules(site.check()).contains("markdown-vary-missing")).isEqualTo(isFault);
  }

  @ParameterizedTest
  @ValueSource(ints = {404, 406})
  void oneRefusingPageAmongManyIsFound(int status) {
    for (int refusing = 0; refusing < 10; refusing++) {
      String[] links = IntStream.range(0, 10).mapToObj(i -> "/page" + i).toArray(String[]::new);
      Stream.of(links)
          .forEach(
              link ->
                  site.negotiate(
                      link,
                      "text/markdown",
                      Table.reply(200, Site.MARKDOWN, "# Page\n\nWords."),
                      PAGE));
      Report report =
          site.negotiate(links[refusing], "text/markdown", Table.reply(status, Site.TEXT, ""), PAGE)
              .file("/llms.txt", links)
              .check();
      assertThat(Checks.finding(report, "markdown-refused"))
          .extracting(Finding::line, Finding::count)
          .containsExactly(7 + refusing, 1);
    }
  }

  @Test
  void anAlternateMustGiveMarkdown() {
    Map.of("/a", "/guide.md", "/b", "/gone.md", "/c", "/", "/d", "/closed.md")
        .forEach(
            (page, twin) ->
                site.html(
                    page,
                    Site.page(
                        "Page", "<link rel=alternate type=text/markdown href=" + twin + ">")));
    Report report =
        site.status("/closed.md", 403).file("/llms.txt", "/a", "/b", "/c", "/d").check();
    assertThat(Checks.finding(report, "markdown-alternate-dead").places())
        .extracting(Place::line)
        .containsExactly(8, 9);
  }

  @Test
  void onlyTheSitesOwnTextIsFaultedForItsLabel() {
    Table.Row download = Table.reply(200, "application/octet-stream", "# Page\n\nWords.");
    Report report =
        site.on("/a.md", download)
            .on("https://other.test/a.md", download)
            .on("/data.bin", download)
            .on("/b.md", Table.reply(200, Site.TEXT, "# Page\n\nWords."))
            .file("/llms.txt", "/a.md", "https://other.test/a.md", "/data.bin", "/b.md")
            .check();
    assertThat(Checks.finding(report, "markdown-labelled-binary").places())
        .extracting(Place::line)
        .containsExactly(7);
  }
}
