package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.params.ParameterizedTest;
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
        "<nav>"
      })
  void htmlThatIsPathologicalForTheParser(String piece) {
    String page = "<!doctype html>" + piece.repeat(3_000_000 / piece.length());
    site.html("/", page).html("/page", page).text("/llms.txt", Site.fileOf(Stream.of("/page")));
    assertThat(site.check("/", Options.DEFAULTS).llmsTxt().links().broken()).isZero();
  }
}
