package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.FetchTool;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Markdown says what the page says, and fits an agent's first read. */
class PageTextTest {
  private static final String SENTENCE =
      "Soundings in the outer channel are reduced to the lowest astronomical tide, which lies well"
          + " below mean sea level.";
  private static final String PAGE = Manual.markdown("p1");
  private final Table site = Manual.of(6);

  private Report with(String moreHtml, String markdown) {
    return site.html("/docs/p1", Manual.html("p1", moreHtml)).text("/docs/p1.md", markdown).check();
  }

  @Test
  void aSoundManualIsComparedWholeAndHasNoFinding() {
    Report report = site.check();
    assertThat(report.findings()).isEmpty();
    assertThat(report.llmsTxt().pages()).isEqualTo(new LlmsTxt.PagesRead(6, 6, 0, 1, 1));
  }

  static Stream<Arguments> losses() {
    return Stream.of(
        Arguments.of("<p>" + SENTENCE, "1 passage. The first begins \"Soundings in the outer"),
        Arguments.of("<ul><li>" + SENTENCE + "</ul>", "1 passage"),
        Arguments.of(
            "<p>" + "潮位は最低天文潮位を基準に毎時計算され港ごとの表として公開されます。".repeat(3),
            "1 passage. The first begins \"潮位"),
        Arguments.of(
            "<pre><div>gauge calibrate --offset 12</div><div>gauge restart</div></pre>",
            "1 code block. The first begins \"gauge calibrate --offset 12 gauge restart\""),
        Arguments.of(
            "<table><tr><th>Port<th>High<tr><td>Dover<td>6.71<tr><td>Calais<td>7.14</table>",
            "1 table. The first begins \"Port | High | Dover"),
        Arguments.of(
            "<div role=tabpanel hidden><pre>choco install tide-gauge --yes</pre></div>",
            "1 piece in tabs"));
  }

  @ParameterizedTest
  @MethodSource("losses")
  void namesWhatWasLostAndQuotesItsStart(String html, String words) {
    Report report = with(html, PAGE);
    assertThat(Checks.rules(report)).containsExactly("markdown-incomplete");
    assertThat(report.findings().get(0).message()).contains(words);
    assertThat(report.findings().get(0))
        .extracting(Finding::url, Finding::line)
        .containsExactly(Table.SITE + "/docs/p1.md", 8);
  }

  static Stream<Arguments> noLosses() {
    return Stream.of(
        Arguments.of("", "## For agents\n\n" + SENTENCE),
        Arguments.of(
            "<p>" + SENTENCE,
            SENTENCE
                .replace(" are ", "\n*are* ")
                .replace("lowest", "[lowest](https://sea.test/lat)")),
        Arguments.of(
            "<p>" + SENTENCE.replace("tide,", "tide<sup class=footnote-ref>12</sup>,"),
            SENTENCE.replace("tide,", "tide[^lat],")),
        Arguments.of("<p>" + SENTENCE, "<div class=\"note\">" + SENTENCE + "</div>"),
        Arguments.of(
            "<p>" + SENTENCE, "<img alt=\"" + SENTENCE + "\" src=\"https://sea.test/a.png\">"),
        Arguments.of("<p>" + SENTENCE, ":::tip " + SENTENCE + "\n:::"),
        Arguments.of(
            "<table><tr><th>Port<th>High<tr><td>Dover<td>6.71<tr><td>Calais<td>7.14</table>",
            "| Port | High |\n|---|---|\n| Dover | 6.71 |\n| Calais | 7.14 |"),
        Arguments.of(
            "<pre><span class=linenos>1</span>let a = 1\n"
                + "<span class=linenos>2</span>let b = 2\n"
                + "<span class=linenos>3</span>print(a + b + c + d)</pre>",
            "```\nlet a = 1\nlet b = 2\nprint(a + b + c + d)\n```"),
        Arguments.of("<p>" + Manual.paragraphs("p1").get(0).substring(0, 90), ""),
        Arguments.of(
            "<aside><p>"
                + SENTENCE
                + "</aside><div class=pageFeedback><p>"
                + SENTENCE
                + "!</div><button>"
                + SENTENCE
                + "</button><form><p>"
                + SENTENCE
                + "</form>",
            ""),
        Arguments.of("<ul><li><a href=https://sea.test/>" + SENTENCE + "</a></ul>", ""),
        Arguments.of("<h2>" + SENTENCE + "</h2>", ""));
  }

  @ParameterizedTest
  @MethodSource("noLosses")
  void markupAndTheThemeAreNoLoss(String html, String markdown) {
    assertThat(with(html, PAGE + markdown).findings()).isEmpty();
    assertThat(with(html, "\uFEFF" + (PAGE + markdown).replace("\n", "\r\n")).findings()).isEmpty();
  }

  @Test
  void aSentenceThatEveryPageHasIsTheThemes() {
    IntStream.range(0, 6)
        .forEach(
            i ->
                site.html("/docs/p" + i, Manual.html("p" + i, "<p>On day " + i + ": " + SENTENCE)));
    assertThat(site.check().findings()).isEmpty();
  }

  @Test
  void markdownThatBreaksOffIsOneError() {
    Report report = with("", "# About p1\n\n" + Manual.paragraphs("p1").get(0) + "\n\n```sh\ntide");
    assertThat(Checks.rules(report)).containsExactly("markdown-mostly-lost");
    assertThat(report.findings().get(0).message())
        .contains("5 passages, 1 code block", "Tide predicts the p1", "ends inside a code block");
    assertThat(report.decision().result()).isEqualTo(Decision.Result.FAILS);
  }

  @Test
  void markdownThatWasWrittenAnewIsNoError() {
    assertThat(Checks.rules(with("", "# About p1\n\n" + (SENTENCE + "\n\n").repeat(6))))
        .containsExactly("markdown-incomplete");
  }

  @Test
  void listedHtmlIsComparedTooByEachWayToItsMarkdown() {
    String cut = PAGE.substring(0, PAGE.indexOf("```"));
    site.file("/llms.txt", Manual.links(6, "/docs/p%d"));
    assertThat(Checks.finding(with("", cut), "markdown-incomplete").url()).endsWith("/p1.md");
    IntStream.range(0, 6)
        .forEach(
            i ->
                site.status("/docs/p" + i + ".md", 404)
                    .negotiate(
                        "/docs/p" + i,
                        FetchTool.CLAUDE_CODE.accept,
                        Table.reply(200, Site.MARKDOWN, i == 1 ? cut : Manual.markdown("p" + i)),
                        Table.reply(200, Site.HTML, Manual.html("p" + i, ""))));
    assertThat(Checks.finding(site.check(), "markdown-incomplete").url()).endsWith("/p1");
  }

  @Test
  void aPageIsComparedPastTheLimitOfALink() {
    String script = "<script>" + "x".repeat(Limits.LINK_BYTES) + "</script>";
    assertThat(Checks.rules(with(script + "<p>" + SENTENCE, PAGE)))
        .containsExactly("markdown-incomplete");
  }

  @Test
  void twoSwappedPagesAreBothFound() {
    Report report =
        site.text("/docs/p1.md", Manual.markdown("p2")).text("/docs/p2.md", PAGE).check();
    assertThat(Checks.rules(report)).containsExactly("markdown-other-page");
    assertThat(report.findings().get(0).message())
        .contains("holds \"About p2\", where its page holds \"About p1\"", "1 more");
  }

  @Test
  void anotherTitleAloneIsNotAnotherPage() {
    assertThat(with("", PAGE.replace("# About p1", "# About p2")).findings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2,", "3,WARNING", "4,ERROR"})
  void pagesWithOneTextAreAnErrorWhenTheyAreMost(int pages, Severity severity) {
    IntStream.range(0, pages)
        .forEach(
            i ->
                site.text("/docs/p" + i + ".md", "# P" + i + "\n\nUnder construction.")
                    .html(
                        "/docs/p" + i, "<!doctype html><h1>P" + i + "</h1><p>Under construction."));
    assertThat(site.check().findings())
        .extracting(Finding::severity)
        .containsExactlyElementsOf(Stream.ofNullable(severity).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{{< include \"table.md\" >}}",
        "See {% include note.html %} here.",
        "<RouteTable />",
        "--8<-- \"intro.md\"",
        "<<< @/a.js",
        "::: tide.gauge",
        "<!--@include: ./a.md-->",
        "{{#include a.rs}}",
        "It is version {{ site.version }}."
      })
  void aTagThatWasNeverExpandedIsFoundOnItsLine(String tag) {
    Finding finding =
        Checks.finding(with("", "---\ntitle: A\n---\n" + PAGE + tag), "markdown-leftover");
    assertThat(finding)
        .extracting(Finding::severity, Finding::file, Finding::line)
        .containsExactly(
            Severity.WARNING, Table.SITE + "/docs/p1.md", (int) PAGE.lines().count() + 4);
    assertThat(with("", PAGE + "```\n" + tag + "\n```\n\nWrite `" + tag + "`.").findings())
        .isEmpty();
    assertThat(with("<p>" + tag.replace("<", "&lt;"), PAGE + tag).findings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<Note>\n\nText\n\n</Note>",
        "{% hint %}\nText\n{% endhint %}",
        "<Card title=\"Gauges\" />"
      })
  void aTagAroundItsContentIsATip(String tag) {
    assertThat(with("", PAGE + tag).findings())
        .extracting(Finding::severity)
        .containsExactly(Severity.INFO);
  }

  @Test
  void anUnclosedFenceIsFound() {
    assertThat(Checks.rules(with("", PAGE + "```sh\ntide")))
        .containsExactly("markdown-fence-unclosed");
  }

  static Stream<Arguments> largePages() {
    return Stream.of(
        Arguments.of(
            "![Chart](data:image/png;base64," + "iVBORw0K".repeat(20_000) + ")",
            "99% of them pictures",
            "Save the pictures"),
        Arguments.of(
            "<div>\n"
                + "<span class=\"cell wide\" style=\"color: red\"></span>\n".repeat(3000)
                + "</div>",
            "of them markup",
            "turn HTML into Markdown"),
        Arguments.of("| Dover | 6.71 |\n".repeat(9000), "of them tables", "move long tables"),
        Arguments.of(
            "```html\n" + "<p>An example</p>\n".repeat(9000) + "```",
            "characters. A first read misses",
            "Split the page"));
  }

  @ParameterizedTest
  @MethodSource("largePages")
  void saysWhyAPageIsCut(String filler, String words, String remedy) {
    Finding finding =
        Checks.finding(
            with("", PAGE.replace("\n\nTide measures", "\n\n" + filler + "\n\nTide measures")),
            "link-large");
    assertThat(finding.severity()).isEqualTo(Severity.WARNING);
    assertThat(finding.message()).contains(words);
    assertThat(finding.remedy()).contains(remedy);
  }

  @Test
  void aPictureAfterAllTheTextCutsNothingOff() {
    Finding finding =
        Checks.finding(
            with("", PAGE + "![](data:image/png;base64," + "iVBORw0K".repeat(20_000) + ")"),
            "link-large");
    assertThat(finding.severity()).isEqualTo(Severity.INFO);
    assertThat(finding.message()).contains("holds all of its text");
  }

  @Test
  void navigationCountsOnlyBeforeTheContent() {
    String menu =
        "<nav>"
            + "<a href=\"/docs/a/long/way/down/the/tree\">A chapter of the manual</a>".repeat(2000)
            + "</nav>";
    site.file("/llms.txt", "/big")
        .html("/big", "<!doctype html>" + menu + "<main><h1>Big</h1><p>" + SENTENCE + "</main>");
    assertThat(Checks.finding(site.check(), "link-large").message())
        .contains("of them navigation", "misses 100% of its text");
    site.html("/big", "<!doctype html><main><h1>Big</h1><p>" + SENTENCE + "</main>" + menu);
    assertThat(Checks.finding(site.check(), "link-large").severity()).isEqualTo(Severity.INFO);
  }

  @Test
  void eachToolsFirstReadOfTheFileEndsByItsOwnUnit() {
    String item = "- [Page](/p%03d.md): " + "é".repeat(979) + "\n";
    Report report =
        Checks.draft(
            "# Tide\n\n> Tide tables.\n\n## Docs\n\n" + String.join("", Manual.links(120, item)));
    assertThat(report.llmsTxt().readers())
        .extracting(LlmsTxt.Reader::cutAtLine)
        .containsExactly(106, null, 32, 56, null, 11);
    assertThat(Checks.finding(report, "file-large").message())
        .isEqualTo("Claude Code's first read ends at line 106; 20 links lie past it.");
    assertThat(FetchTool.OPENCODE.cut.in("a\n".repeat(3000))).isEqualTo(4000);
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 60, 400})
  void aSampleComparesAPartWithinItsBudget(int pages) {
    Table large = Manual.of(pages);
    IntStream.range(0, pages)
        .forEach(
            i ->
                large.text(
                    "/docs/p" + i + ".md",
                    Manual.markdown("p" + i) + "[a](a" + i + ") [b](b" + i + ")"));
    int links = Math.min(pages, Limits.LINK_SAMPLE);
    large.check("/", Options.DEFAULTS.links(LinkMode.NONE));
    int others = large.requests().size();
    Report report = large.check();
    assertThat(report.llmsTxt().pages().compared()).isEqualTo(Math.min(pages, 9 + links / 4));
    assertThat(report.complete()).isTrue();
    assertThat(Checks.finding(report, "page-link-broken").count()).isGreaterThan(4);
    assertThat(large.requests().size() - 2 * others - links).isLessThan(links / 2 + 30);
    assertThat(large.check("/", Options.DEFAULTS.links(LinkMode.ALL)).llmsTxt().pages().compared())
        .isEqualTo(pages);
  }

  @Test
  void aPageThatCouldNotBeComparedCostsNothingAndIsAdmitted() {
    Report report = site.status("/docs/p1", 503).check();
    assertThat(report.score()).isEqualTo(100);
    assertThat(report.incomplete()).contains("could not be compared");
  }

  @Test
  void thePagesOfANestedIndexAreComparedAndPlacedOnItsLines() {
    site.file("/llms.txt", "/docs/llms.txt").file("/docs/llms.txt", Manual.links(6, "p%d.md"));
    assertThat(Checks.finding(with("<p>" + SENTENCE, PAGE), "markdown-incomplete"))
        .extracting(Finding::file, Finding::line)
        .containsExactly(Table.SITE + "/docs/llms.txt", 8);
  }
}
