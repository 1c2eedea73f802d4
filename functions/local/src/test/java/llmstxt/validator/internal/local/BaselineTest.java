package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A baseline forgives the faults that it records, and guards what agents got then. */
class BaselineTest {
  private static final List<String> PAGES = Build.names("guide", 10);

  private Build build;
  private Path known;

  @BeforeEach
  void build(@TempDir Path root) throws IOException {
    build = new Build(root.resolve("dist")).pages(PAGES).list(PAGES);
    known = root.resolve("known.json");
  }

  private String reason() {
    return build
        .check("--baseline", known, "--format", "json")
        .json()
        .at("/decision/reason")
        .asText();
  }

  @Test
  void itForgivesWhatItRecordsAndSaysWhatIsGone() throws IOException {
    List<String> old = new ArrayList<>(Build.names("old", 60));
    assertThat(build.list(old).check("--write-baseline", known).exit()).isZero();
    String written = Files.readString(known);
    Collections.reverse(old);
    assertThat(build.list(old).check("--baseline", known).out())
        .contains("Passes. The baseline holds every fault that would fail the check.");
    build.check("--write-baseline", known);
    assertThat(known).hasContent(written);
    old.set(0, "new");
    Cli run = build.list(old).check("--baseline", known);
    assertThat(run.exit()).isOne();
    assertThat(run.err())
        .containsPattern("new: .*/new.md")
        .containsPattern("gone: .*/old/p59.md")
        .containsPattern("1 new, \\d+ known, 1 gone");
  }

  @Test
  void oneOfFormatOneOpens() throws IOException {
    Cli.write(
        known,
        "\uFEFF{\"format\": 1,\r\n"
            + "\"faults\": [{\"rule\": \"link-broken\", \"fingerprint\": \"868fecf568cc2a44\"}]}");
    build.list(List.of("lost"));
    assertThat(
            Cli.check(
                    build.folder(),
                    "--url",
                    "https://tide.invalid/a/docs",
                    "--offline",
                    "--baseline",
                    known)
                .exit())
        .isZero();
  }

  @Test
  void aCheckThatFailedLeavesItAsItWas() throws IOException {
    Cli.write(known, "kept");
    try (Site site = new Site().status("/llms.txt", 500)) {
      assertThat(Cli.check(site.url("/"), "--write-baseline", known).exit()).isEqualTo(3);
    }
    assertThat(known).hasContent("kept");
  }

  @Test
  void aCollapseOfTheIndexFailsAndAnOrdinaryEditDoesNot() throws IOException {
    build.check("--write-baseline", known);
    assertThat(
            build.list(PAGES.subList(0, 8)).page("guide/p0", 2).check("--baseline", known).exit())
        .isZero();
    build.list(PAGES.subList(0, 1));
    assertThat(reason()).isEqualTo("index-collapsed");
  }

  @Test
  void aCollapseOfTheTextFailsThoughBothFormsAgree() throws IOException {
    build.check("--write-baseline", known);
    for (String name : PAGES) {
      build.page(name, 2);
    }
    assertThat(build.check().exit()).isZero();
    assertThat(reason()).isEqualTo("text-collapsed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "markdown", "html", "json"})
  void whatIsNewLeads(String format) throws IOException {
    List<String> listed = new ArrayList<>(PAGES);
    listed.add("lost");
    build.list(listed).check("--write-baseline", known);
    build.page("guide/p1", 8, "fresh.html");
    String out = build.check("--baseline", known, "--format", format).out();
    assertThat(out.indexOf("fresh.html")).isPositive().isLessThan(out.lastIndexOf("lost.md"));
    assertThat(out).contains("There are new warnings");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
'' | it is empty
kept | it is not JSON
{"format": 2, "faults": [ | breaks off
{"format": 1, "faults": [{},]} | a stray or a missing comma
<<<<<<< HEAD | merge conflict at line 1
{"findings": []} | it is a report
{"format": 1, "faults": [{}]} | has no "fingerprint"
{"format": 2, "faults": []} | no list of "gets"
{"format": 3} | a later release
""")
  void aDamagedOneIsAWrongCallThatNamesTheDamage(String text, String message) throws IOException {
    Cli run = build.check("--baseline", Cli.write(known, text));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @Test
  void aPassSaysThatNewWarningsDoNotFail() throws IOException {
    build.check("--write-baseline", known);
    build.page("guide/p0", 8, "gone.md");
    assertThat(build.check("--baseline", known).out())
        .contains("new warnings, but the check is not set to fail");
    assertThat(build.check("--baseline", known, "--fail-on", "warning").exit()).isOne();
  }

  @Test
  void emptiedFilesAreNamedSoAndNoNewBaselineIsAdvised() throws IOException {
    build.page("guide/p0", 8, "gone.md").check("--write-baseline", known);
    Cli run = build.write("guide/p0.md", "").check("--baseline", known);
    assertThat(run.out()).contains("the export wrote nothing");
    assertThat(run.err()).contains("gone").doesNotContain("Write it again");
  }
}
