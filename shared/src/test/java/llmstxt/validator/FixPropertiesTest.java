package llmstxt.validator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Outline;
import llmstxt.validator.report.Report;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Files are shuffled together from the lines that real ones have, sound and faulty. */
class FixPropertiesTest {
  private static final List<String> LINES =
      List.of(
          "",
          "",
          "",
          "# Tide",
          "#Tide",
          "# More",
          "## Docs",
          "## Other",
          "### Sub",
          "#### Deep",
          "> Summary",
          "Some prose.",
          "---",
          "```",
          "===",
          "- [A](/a): Notes",
          "- [A](/a): Notes",
          "* [B](b.md) - Dash",
          "  - [C](/c)",
          "    - [D](/d): Indented",
          "1. [E] (https://tide.test/e): Gap",
          "[F](/f): Unlisted",
          "- https://tide.test/g",
          "Label: https://tide.test/h_(i)",
          "- Lead: [J](/j)",
          "- Plain",
          "- [K](/k l.md)",
          "- [CafÃ©](/m): Itâ€™s",
          "-\u00A0[N](/n)",
          "- [O]()",
          "[p]: /p",
          "- [P][p] Ref",
          "<!-- c -->");

  @Provide
  Arbitrary<String> files() {
    return Combinators.combine(
            Arbitraries.of("", "\uFEFF", "# Tide\n"),
            Arbitraries.of(LINES).list().ofMaxSize(14),
            Arbitraries.of("\n", "\r\n"))
        .as((start, lines, newline) -> (start + String.join("\n", lines)).replace("\n", newline));
  }

  private static Report check(String text) {
    return new Validator(Checks.environment())
        .validateDraft(
            text.getBytes(UTF_8),
            "tide.test",
            Options.DEFAULTS.links(LinkMode.NONE).fullDetail(true));
  }

  private static Set<String> links(Report report) {
    return report.llmsTxt().outline().sections().stream()
        .flatMap(part -> part.links().stream())
        .map(Outline.Entry::url)
        .collect(toSet());
  }

  private static Set<String> words(String text) {
    return Pattern.compile("[A-Za-z]+")
        .matcher(text)
        .results()
        .map(java.util.regex.MatchResult::group)
        .collect(toSet());
  }

  @Property(tries = 1500, seed = "1")
  void theFixLosesNothingInventsNothingAndSettles(@ForAll("files") String text) {
    Report before = check(text);
    assertThat(before.fix() == null || before.fix().omitted() == null).isTrue();
    if (before.fixed() != null) {
      Report after = check(before.fixed());
      assertThat(after.score())
          .isGreaterThanOrEqualTo(before.score())
          .isEqualTo(before.fix().score());
      assertThat(links(after)).containsAll(links(before));
      assertThat(words(text)).containsAll(words(before.fixed()));
      assertThat(after.fixed()).isNull();
      assertThat(before.fixed().startsWith("\uFEFF")).isEqualTo(text.startsWith("\uFEFF"));
    }
  }

  @Property(tries = 500, seed = "2")
  void deductionsAddUpAndEachNamesAFinding(@ForAll("files") String text) {
    Report report = check(text);
    assertThat(report.score() + report.deductions().stream().mapToInt(Deduction::points).sum())
        .isEqualTo(100);
    assertThat(report.score()).isBetween(0, 100);
    assertThat(Checks.rules(report))
        .containsAll(report.deductions().stream().map(Deduction::rule).toList());
  }

  @Example
  void invalidBytesAreNeverRewritten() {
    Report report =
        Validator.create()
            .validateDraft(
                "#Café\n".getBytes(ISO_8859_1), null, Options.DEFAULTS.links(LinkMode.NONE));
    assertThat(report.fixed()).isNull();
    assertThat(report.fix().omitted()).contains("not UTF-8");
  }
}
