package llmstxt.validator;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import llmstxt.validator.internal.limits.MonotonicClock;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Inputs that parsers choke on, at their largest in the profile "full". The time-out only catches a
 * hang.
 */
@org.junit.jupiter.api.Timeout(300)
@org.junit.jupiter.api.parallel.Isolated("It fills the heap")
class PathologicalInputsTest {
  private static final int LARGEST_FILE = 5_000_000;
  private static final int FILE = Checks.FULL ? LARGEST_FILE : 50_000;

  private final Table site = new Table().withDocs();

  /** The piece is repeated between a sound start and a last link. */
  private Report checkFile(String piece, int size) {
    site.text(
        "/llms.txt",
        Site.FILE + "\n" + piece.repeat(size / piece.length()) + "x](/y)\n\n- [Z](/last.md): z\n");
    return site.check("/", Options.DEFAULTS.links(LinkMode.NONE).fix(true).fullDetail(true));
  }

  private static void assertReading(Report report, boolean isTooComplex, boolean reachesTheEnd) {
    assertThat(Checks.rules(report).contains("file-too-complex")).isEqualTo(isTooComplex);
    List<String> links =
        report.llmsTxt().outline().sections().stream()
            .flatMap(section -> section.links().stream())
            .map(link -> link.url())
            .toList();
    assertThat(links).startsWith(Table.SITE + "/guide.md", Table.SITE + "/api.md");
    assertThat(links.contains(Table.SITE + "/last.md")).isEqualTo(reachesTheEnd);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"[", "[[a](/b) ", "![", "[a](", "[a](<b", "[a] (/b c", "<", "<!--", "<a b='", "("})
  void openersWithoutAnEndStopTheReading(String piece) {
    assertReading(checkFile(piece, Math.max(FILE, 200_000)), true, false);
  }

  @ParameterizedTest
  @ValueSource(strings = {"*a ", "*a_ ", "a**b c* ", "_", "\\``", "&", ")]", "[a](/b)", "\n"})
  void tooManyPartsStopTheReading(String piece) {
    assertReading(checkFile(piece, LARGEST_FILE), true, false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-\n",
        "a\n",
        "# a\n",
        "## a\n",
        "- a\n  ",
        "[a]: b\n",
        "[a]\n",
        "-\u00A0a\n",
        "### a\n[a](/b)\n"
      })
  void shortLinesStopTheReadingOnlyInTheLargestFile(String piece) {
    assertReading(checkFile(piece, FILE), FILE == LARGEST_FILE, FILE < LARGEST_FILE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {">", "> ", "- ", "https://a.test/", "Ã©", "Ã© ", "\u00A0", "a", " ", "ignore "})
  void aLongLineOfFewPartsIsReadPast(String piece) {
    assertReading(checkFile(piece, FILE), false, true);
  }

  /** The outline has room for only some of them, and counts the rest. */
  @Test
  void everyBareAddressOfALongLineIsRead() {
    String piece = "http://a.test ";
    Report report = checkFile(piece, FILE);
    var outline = report.llmsTxt().outline();
    int shown = outline.sections().stream().mapToInt(section -> section.links().size()).sum();
    assertThat(Checks.rules(report)).doesNotContain("file-too-complex");
    assertThat(shown + Objects.requireNonNullElse(outline.omitted(), 0))
        .isEqualTo(FILE / piece.length() + 3);
  }

  @Test
  void aLongFenceMakesCodeOfTheRest() {
    assertReading(checkFile("`", FILE), false, false);
  }

  /** The piece is repeated in the front page, and in the page that the file links to. */
  private Report checkPages(String head, String piece, int size) {
    String page =
        "<!doctype html>" + head + piece.repeat((Checks.FULL ? 3_000_000 : size) / piece.length());
    Report report =
        site.html("/", page)
            .html("/page", page)
            .file("/llms.txt", "/page")
            .file("/named/llms.txt", "/page")
            .check();
    assertThat(report.llmsTxt().links()).isEqualTo(new LinkCounts(1, 1, 0, 0, 0));
    return report;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<div>",
        "<a><b>",
        "<table><td>",
        "<form toolname=a><input name=b>",
        "<!--",
        "<p a=b ",
        "<script>`${",
        "<script>modelContext.",
        "&amp;",
        "document.cookie=",
        "<link rel=describedby href=a.txt>",
        "<nav>",
        "<template><aside></aside>"
      })
  void whatStandsBeforePathologicalHtmlIsRead(String piece) {
    Report report = checkPages("<link rel=describedby href=/named/llms.txt>", piece, 30_000);
    assertThat(report.llmsTxt().url()).isEqualTo(Table.SITE + "/named/llms.txt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"<br>", "<template><svg>"})
  void aPageThatTheParserGaveUpOnMayHaveTools(String piece) {
    assertThat(checkPages("", piece, 400_000).webmcp().status()).isEqualTo(Status.UNKNOWN);
  }

  /** The parser copies every open tag, with its attributes, into each later paragraph. */
  @ParameterizedTest
  @ValueSource(ints = {1, 500})
  void openTagsThatAreCopiedIntoEachParagraph(int attributes) {
    String page =
        IntStream.range(0, 12)
            .mapToObj(
                tag ->
                    IntStream.range(0, attributes)
                        .mapToObj(i -> " a" + i + "=" + tag)
                        .collect(joining("", "<b", ">")))
            .collect(joining("", "<!doctype html><p>", "<p>x".repeat(100_000)));
    Report report =
        site.html("/", page).html("/page", page).file("/llms.txt", "/page#unread").check();
    assertThat(report.score()).isEqualTo(100);
    assertThat(report.webmcp().status()).isEqualTo(Status.UNKNOWN);
  }

  /** "~" is repeated. Were the time quadratic in that, the file would not be judged. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "- _Docs:_~https://tide.test/a|' '",
        "### a~b|' '",
        "- https://tide.test/~|[",
        "- [a](/guide.md)~,|' '"
      })
  void aLongRunInOneLine(String line, String piece) {
    site.text(
        "/llms.txt",
        Site.FILE + "\n" + line.replace("~", piece.repeat(400_000)) + "\n- [B](/api.md): b\n");
    Report report =
        new Validator(site.environment().with(MonotonicClock.SYSTEM))
            .validate(Table.SITE, Options.DEFAULTS.improve(true));
    assertThat(report.llmsTxt().title()).isEqualTo("Tide");
  }

  @Test
  @Tag("full")
  void manyOfTheLargestFilesAtOnceTakeTurns() {
    site.text(
        "/llms.txt",
        Site.fileOf(
            IntStream.range(0, 140_000)
                .mapToObj(i -> "/a-long-name-for-a-page-of-the-site/" + i + ".md")));
    assertThat(
            Workers.map(
                Collections.nCopies(6, "/"),
                path -> site.check(path, Options.DEFAULTS.links(LinkMode.NONE)).llmsTxt()))
        .allMatch(file -> file.status() == Status.PRESENT && file.links().total() > 100_000);
  }
}
