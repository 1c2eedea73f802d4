package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import llmstxt.validator.report.Report;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;

/** Where the lines of a paragraph break is no part of what it says. */
class WrappedProseTest {
  private static final List<String> SENTENCES =
      List.of(
          "There is a function [colour()](/a.md) (for the server), and then [shade()](/b.md) gives"
              + " a darker one.",
          "[`preview()`](/a.md) is great for a first look.",
          "[render()](/b.md) (for the server) draws the table.",
          "**[Tide](/a.md)** API keys are free.",
          "Start with the [guide](/guide.md): it explains the columns.",
          "Both [rows](/a.md) and [the long name of a page](/b.md) add rows, as does"
              + " [more](/guide.md)",
          "Two ways exist: [one](/a.md): by hand, [two](/b.md): by script.",
          "The tables – [spring](/a.md) – are printed — [neap](/b.md) — in May.",
          "All the tables of the year are at this address: https://tide.test/a.md",
          "Ask https://tide.test/b.md (our desk) for help [or see (https://tide.test/a.md) for"
              + " more].",
          "We always recommend the [API](/api.md) | [feed](/a.md) pair.");

  /** What stands before the first line of the prose, and before its other lines. */
  record Container(String first, String rest) {}

  @Provide
  Arbitrary<String> prose() {
    return Arbitraries.of(SENTENCES)
        .list()
        .ofMinSize(1)
        .ofMaxSize(4)
        .map(all -> String.join(" ", all));
  }

  @Provide
  Arbitrary<Container> containers() {
    return Arbitraries.frequency(
        Tuple.of(4, new Container("", "")),
        Tuple.of(1, new Container("> ", "> ")),
        Tuple.of(1, new Container("> ", "")),
        Tuple.of(1, new Container("- [Notes](/c.md): ", "  ")),
        Tuple.of(1, new Container("- [Notes](/c.md): ", "")));
  }

  private static String wrap(String prose, Container container, int width) {
    StringBuilder text = new StringBuilder(container.first());
    int length = 0;
    for (String word : prose.split(" ", -1)) {
      boolean breaks = length > 0 && length + word.length() >= width;
      text.append(breaks ? "\n" + container.rest() : length > 0 ? " " : "").append(word);
      length = (breaks ? 0 : length) + word.length() + 1;
    }
    return "# Tide\n\n> Tables.\n\n## Docs\n\n"
        + text
        + "\n\n- [Guide](/guide.md): How to read one\n";
  }

  private static Report check(String file) {
    return new Table()
        .withDocs()
        .text("/a.md", "# Springs\n\nWhy the range of the tide changes.\n")
        .text("/b.md", "# Surges\n\nA storm can lift the sea by a metre.\n")
        .text("/c.md", "# Notes\n\nWhat the keeper of the gauge wrote.\n")
        .text("/llms.txt", file)
        .check("/llms.txt", Options.DEFAULTS.layers(Set.of()).fix(true).improve(true));
  }

  private static List<String> findings(Report report) {
    return report.findings().stream()
        .map(finding -> finding.rule() + " " + finding.count())
        .toList();
  }

  @Property(tries = 300, seed = "3")
  void givesTheSameFindingsAtAnyWidthAndIsNeverEdited(
      @ForAll("prose") String prose,
      @ForAll("containers") Container container,
      @ForAll @IntRange(min = 1, max = 90) int width) {
    String file = wrap(prose, container, width);
    Report wrapped = check(file);
    Report unwrapped = check(wrap(prose, container, Integer.MAX_VALUE));
    assertThat(findings(wrapped)).isEqualTo(findings(unwrapped));
    assertThat(wrapped.llmsTxt().links()).isEqualTo(unwrapped.llmsTxt().links());
    assertThat(wrapped.score()).isEqualTo(100);
    assertThat(wrapped.fixed()).isNull();
    assertThat(wrapped.improved()).isEqualTo(file);
  }
}
