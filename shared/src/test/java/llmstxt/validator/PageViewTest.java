package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.FetchTool;
import llmstxt.validator.report.PageView;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A listed page, as an agent gets it. */
class PageViewTest {
  private static final String LOST =
      "<p>Soundings in the outer channel are reduced to the lowest astronomical tide.";

  private final Table site = Manual.of(6);

  private PageView view(String path) {
    return new Validator(site.environment())
        .page(Table.SITE + path, Table.SITE + "/llms.txt", Options.DEFAULTS);
  }

  private PageView listed(String path) {
    site.file("/llms.txt", path);
    return view(path);
  }

  @Test
  void markdownIsHandedOnAsItIs() {
    PageView page = view("/docs/p1.md#top");
    assertThat(page.form()).isEqualTo("markdown");
    assertThat(page.text()).isEqualTo(Manual.markdown("p1")).hasSize(page.length());
    assertThat(page.readers()).allMatch(tool -> tool.cutAt() == null && !tool.stopsAtRedirect());
    assertThat(page.loss().message()).contains("lacks nothing");
  }

  @Test
  void aPageThatTheFileDoesNotListIsNeverAskedFor() {
    assertThatThrownBy(() -> view("/docs/p1")).hasMessageContaining("does not link to");
    site.status("/llms.txt", 403);
    assertThatThrownBy(() -> view("/docs/p1.md")).hasMessageContaining("could not be read");
    assertThat(site.requests()).containsOnly("GET /llms.txt");
  }

  @Test
  void htmlIsConvertedWholeWithoutScriptsAndStyles() {
    site.html(
        "/a",
        Manual.html(
            "a",
            "<script>track()</script><style>p{color:red}</style><p><abbr title=t>LAT</abbr>"
                + "<table><tr><th>Port<th>Range<tr><td>Quay<td>4 metres</table>"));
    PageView page = listed("/a");
    assertThat(page.form()).isEqualTo("converted-html");
    assertThat(page.message()).contains("stands in for");
    assertThat(page.text())
        .contains("[Index](/llms.txt)", "# About a", "LAT", "| Quay | 4 metres |", "no warranty")
        .doesNotContain("track", "color", "-----");
    assertThat(page.loss().result()).isEqualTo("no-other-form");
  }

  @Test
  void asksAsClaudeCodeDoesAndComparesWhatThatGives() {
    site.negotiate(
        "/a",
        FetchTool.CLAUDE_CODE.accept,
        Table.reply(200, Site.MARKDOWN, Manual.markdown("a")),
        Table.reply(200, Site.HTML, Manual.html("a", LOST)));
    PageView page = listed("/a");
    assertThat(page.text()).isEqualTo(Manual.markdown("a"));
    assertThat(page.loss().pieces()).singleElement().matches(p -> p.start().startsWith("Sound"));
  }

  @Test
  void whatEveryPageLosesIsTheThemes() {
    String theme = "<p>Keepers of other harbours wrote their remarks about this article below.";
    for (int i = 0; i < 6; i++) {
      site.html("/docs/p" + i, Manual.html("p" + i, theme + (i == 1 ? "<hr>" + LOST : "")));
    }
    assertThat(view("/docs/p2.md").loss().pieces()).isEmpty();
    assertThat(view("/docs/p1.md").loss().pieces()).hasSize(1);
  }

  @Test
  void anUnansweredOtherFormIsNotTakenForNone() {
    site.status("/docs/p1", 503);
    assertThat(view("/docs/p1.md").loss().result()).isEqualTo("unknown");
  }

  @Test
  void eachToolCutsInItsOwnUnitAndTheTextIsBounded() {
    site.text("/a.md", ("é".repeat(99) + "\n").repeat(4000));
    PageView page = listed("/a.md");
    assertThat(page.length()).isEqualTo(400_000);
    assertThat(page.text()).hasSize(300_000);
    assertThat(page.message()).endsWith("Only the first 300,000 characters are shown.");
    assertThat(page.readers())
        .extracting(PageView.Reader::cutAt, PageView.Reader::cutAtLine)
        .startsWith(tuple(100_000, 1001), tuple(null, null), tuple(25_728, 258));
  }

  @Test
  void saysWhenItReadOnlyTheStart() {
    site.text("/a.md", "# A\n\n" + "Tides rise and fall.\n\n".repeat(100_000));
    assertThat(listed("/a.md").readToEnd()).isFalse();
  }

  @Test
  void twoToolsStopAtARedirectToAnotherHost() {
    site.redirect("/a.md", 302, "https://other.test/a.md")
        .text("https://other.test/a.md", Manual.markdown("a"));
    PageView page = listed("/a.md");
    assertThat(page.url()).isEqualTo("https://other.test/a.md");
    assertThat(page.readers()).filteredOn(PageView.Reader::stopsAtRedirect).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({
    "404,broken,The page is dead",
    "403,unverified,We could not tell",
    "503,unverified,We could not tell"
  })
  void deadIsKeptApartFromUnknown(int status, String verdict, String message) {
    site.status("/docs/p1.md", status);
    PageView page = view("/docs/p1.md");
    assertThat(page.verdict()).isEqualTo(verdict);
    assertThat(page.message()).startsWith(message);
    assertThat(page.text()).isNull();
  }

  static Stream<Arguments> hardMarkup() {
    return Stream.of(
        Arguments.of("<div>".repeat(5000) + "x", "not-converted"),
        Arguments.of("<blockquote>".repeat(100) + "<pre>" + "x\n".repeat(200_000), "not-converted"),
        Arguments.of("<table><tr><td>".repeat(28) + "x", null),
        Arguments.of("<table><tr><td colspan=2000000000 rowspan=2000000000>x", null),
        Arguments.of("<table><tr>" + "<td>x".repeat(3000) + "<tr><td>y".repeat(3000), null));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("hardMarkup")
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void hardMarkupGetsAClearAnswer(String markup, String reason) {
    site.html("/a", Manual.html("a", markup));
    PageView page = listed("/a");
    assertThat(page.verdict()).isEqualTo("ok");
    assertThat(page.reason()).isEqualTo(reason);
  }
}
