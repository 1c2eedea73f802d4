package llmstxt.validator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import llmstxt.validator.internal.document.Decoder;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import okhttp3.HttpUrl;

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
          "<!-- c -->",
          "## Optional",
          "- 5* harbours: https://tide.test/q",
          "- __init__ files: https://tide.test/r",
          "- a_b [c]: https://tide.test/s",
          "- [T](../t.md#part) Up");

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

  private static Document parse(String text) {
    return Document.parse(
        Decoder.decode(text.getBytes(UTF_8), null, false),
        HttpUrl.get("https://tide.test/llms.txt"));
  }

  /** Each link's target, with how it is written and whether an agent may skip it. */
  private static Map<String, Set<String>> links(Document document) {
    return document.links().stream()
        .filter(link -> link.url() != null)
        .collect(
            groupingBy(
                link -> link.url() + link.fragment(),
                Collectors.mapping(
                    link ->
                        (link.isRelative() ? "relative" : "absolute")
                            + (link.section() >= 0
                                    && document
                                        .sections()
                                        .get(link.section())
                                        .heading()
                                        .text()
                                        .equals("Optional")
                                ? ", optional"
                                : ""),
                    toSet())));
  }

  /** What a reader sees of the labels whose marks an edit could lose. */
  private static List<String> labels(String text) {
    String visible =
        org.commonmark.renderer.text.TextContentRenderer.builder()
            .build()
            .render(
                org.commonmark.parser.Parser.builder().build().parse(text.replace("\uFEFF", "")));
    return Stream.of(
            "5* harbours",
            "init files",
            "__init__ files",
            "a_b [c]",
            "Label",
            "Lead",
            "Dash",
            "Plain",
            "Some prose.")
        .filter(visible::contains)
        .toList();
  }

  private static Set<String> words(String text) {
    return Pattern.compile("[A-Za-z]+")
        .matcher(text)
        .results()
        .map(java.util.regex.MatchResult::group)
        .collect(toSet());
  }

  @Property(seed = "1")
  @StatisticsReport(onFailureOnly = true)
  void theFixLosesNothingInventsNothingAndSettles(@ForAll("files") String text) {
    Report before = check(text);
    assertThat(before.fix() == null || before.fix().omitted() == null).isTrue();
    Statistics.label("fixed")
        .collect(before.fixed() != null)
        .coverage(files -> files.check(true).percentage(share -> share > 30));
    if (before.fixed() != null) {
      assertThat(before.fixed()).isNotEqualTo(text);
      Report after = check(before.fixed());
      assertThat(after.score())
          .isGreaterThanOrEqualTo(before.score())
          .isEqualTo(before.fix().score());
      Map<String, Set<String>> now = links(parse(before.fixed()));
      links(parse(text))
          .forEach(
              (target, ways) ->
                  assertThat(now.get(target)).as(target).isNotEmpty().isSubsetOf(ways));
      assertThat(labels(before.fixed())).containsAll(labels(text));
      assertThat(words(text)).containsAll(words(before.fixed()));
      assertThat(after.fixed()).isNull();
      assertThat(before.fixed().startsWith("\uFEFF")).isEqualTo(text.startsWith("\uFEFF"));
    }
  }

  @Property(seed = "2")
  void deductionsAddUpAndEachNamesAFinding(@ForAll("files") String text) {
    Report report = check(text);
    assertThat(report.score() + report.deductions().stream().mapToInt(Deduction::points).sum())
        .isEqualTo(100);
    assertThat(report.score()).isBetween(0, 100);
    assertThat(Checks.rules(report))
        .containsAll(report.deductions().stream().map(Deduction::rule).toList());
  }

  @Example
  void theFixMendsWhatItCan() {
    Report report =
        check(
            "#Tide\n\n"
                + "> Tables.\n\n"
                + "## Docs\n\n"
                + "- [A](/a) - Dash\n"
                + "- [B] (/b): Gap\n");
    assertThat(report.fixed())
        .isEqualTo("# Tide\n\n> Tables.\n\n## Docs\n\n- [A](/a): Dash\n- [B](/b): Gap\n");
    assertThat(report.fix().score()).isGreaterThan(report.score());
  }

  @Example
  void noEditMakesATextLookBinary() {
    Report report =
        check("# V\n\n>0\0\0\0b) S\n\n## D\n\n- _Docs:_" + " ".repeat(2000) + "https://a.test\n");
    assertThat(report.fixed() == null ? report.score() : check(report.fixed()).score())
        .isGreaterThanOrEqualTo(report.score());
  }

  @Example
  void aRelativeLinkThatMovedStaysRelative() {
    Report report =
        new Table()
            .withDocs()
            .file("/llms.txt", "/guide")
            .redirect("/guide", 301, "/guide/")
            .html("/guide/", Site.page("Guide", ""))
            .check("/", Options.DEFAULTS.fix(true));
    assertThat(report.fixed()).contains("](/guide/)");
  }
}
