package llmstxt.validator;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collections;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Inputs of the largest size that parsers choke on. The time-out only catches a hang. */
@org.junit.jupiter.api.Timeout(60)
@org.junit.jupiter.api.parallel.Isolated("It fills the heap")
class PathologicalInputsTest {
  private final Table site = new Table().withDocs();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[",
        "[[a](/b) ",
        "![",
        "[a](",
        "[a](<b",
        "[a] (/b c",
        "*a ",
        "*a_ ",
        "a**b c* ",
        "_",
        "`",
        "\\``",
        "<",
        "<!--",
        "<a b='",
        "&",
        ">",
        "> ",
        "- ",
        "-\n",
        "\n",
        "a\n",
        "# a\n",
        "## a\n",
        "- a\n  ",
        "[a]: b\n",
        "[a]\n",
        "https://a.test/",
        "http://a.test ",
        "(",
        ")]",
        "Ã©",
        "Ã© ",
        "\u00A0",
        "-\u00A0a\n",
        "a",
        " ",
        "### a\n[a](/b)\n",
        "ignore ",
        "[a](/b)"
      })
  void markdownThatIsPathologicalForTheParser(String piece) {
    site.text("/llms.txt", Site.FILE + "\n" + piece.repeat(5_000_000 / piece.length()) + "x](/y)");
    Report report =
        site.check("/", Options.DEFAULTS.links(LinkMode.NONE).fix(true).fullDetail(true));
    assertThat(report.llmsTxt().title()).isEqualTo("Tide");
    assertThat(Checks.rules(report)).containsAnyOf("file-too-complex", "file-large");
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
        "<template><aside></aside>",
        "<template><svg>"
      })
  void htmlThatIsPathologicalForTheParser(String piece) {
    String page = "<!doctype html>" + piece.repeat(3_000_000 / piece.length());
    site.html("/", page).html("/page", page).text("/llms.txt", Site.fileOf(Stream.of("/page")));
    assertThat(site.check("/", Options.DEFAULTS).llmsTxt().links().broken()).isZero();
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
    Report report = site.check("/", Options.DEFAULTS.improve(true).time(Duration.ofSeconds(10)));
    assertThat(report.llmsTxt().title()).isEqualTo("Tide");
  }

  @Test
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
        .allMatch(file -> file.status() == Status.PRESENT || file.reason().equals("busy"))
        .anyMatch(file -> file.status() == Status.PRESENT);
  }
}
