package llmstxt.validator.internal.layers.llmstxt.rules;

import static llmstxt.validator.internal.layers.llmstxt.rules.RuleCase.file;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import llmstxt.validator.Checks;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;

class TitleRulesTest {
  @Test
  void titleMissing() {
    file("title-missing", "Tide\n").findsAt("1:1").fixesNothing();
    file("title-missing", "```sh\n# install\n```\n").findsAt("1:1");
    file("title-missing", "#\n\nText\n").findsAt("1:1");
    file("title-missing", "#Tide\n").findsAt("1:1").fixesTo("# Tide\n");
    file("title-missing", "## Tide\n\n> Tables.\n").fixesTo("# Tide\n\n> Tables.\n");
    file("title-missing", "## Docs\n\n- [A](/a): B\n").findsAt("1:1").fixesNothing();
    file("title-missing", "\n\nTide\n====\n").findsNothing();
  }

  @Test
  void titleNotFirst() {
    file("title-not-first", "Made by a tool.\n\n# Tide\n> Tables.\n## Docs\n")
        .findsAt("1:1")
        .fixesTo("# Tide\n> Tables.\n\nMade by a tool.\n\n## Docs\n");
    file("title-not-first", "    Made by a tool.\n\n# Tide\n")
        .fixesTo("# Tide\n\nMade by a tool.\n");
    file("title-not-first", "---\ntitle: Tide\n---\n\n# Tide\n").findsAt("1:1").fixesNothing();
  }

  @Test
  void frontMatterIsNoSection() {
    assertThat(Checks.rules(Checks.draft("---\ntitle: Tide\n---\n" + Site.FILE)))
        .containsExactly("title-not-first");
  }

  @Test
  void titleRepeated() {
    file("title-repeated", Site.FILE + "\n# More\n\n- [A](/a): B\n")
        .findsAt("10:1")
        .fixesTo(Site.FILE + "\n## More\n\n- [A](/a): B\n");
    file("title-repeated", "# Tide\n# See the spec\n\n> Tables.\n")
        .fixesTo("# Tide\n\n> Tables.\n\nSee the spec\n");
    file("title-repeated", "# Tide\n# Notes\n# -----\n").findsAt("2:1", "3:1").fixesNothing();
  }

  @Test
  void titleGeneric() {
    file("title-generic", "# llms.txt\n").findsAt("1:1").isOnlyATip();
    file("title-generic", "# Tide Docs\n").findsNothing();
  }

  @Test
  void summary() {
    file("summary-missing", "# Tide\n\nTables.\n").findsAt("3:1").fixesNothing();
    file("summary-missing", "# Tide\n\n## Docs\n\n> Not a summary.\n").findsAt("1:1");
    file("summary-missing", "# Tide\n# Remark\n\n> Tables.\n").findsNothing();
    file("summary-misplaced", "# Tide\n\nText.\n\n> Tables.\n").findsAt("5:1");
  }

  @Test
  void anEmptyFileHasOneFindingAndNoPoints() {
    Report report = Checks.draft(" \n");
    assertThat(Checks.rules(report)).containsExactly("file-empty");
    assertThat(List.of(report.score(), report.llmsTxt().status(), report.llmsTxt().conforms()))
        .containsExactly(0, Status.PRESENT, false);
  }

  @Test
  void aBareTitleConformsButScoresLow() {
    Report report = Checks.draft("# Tide");
    assertThat(report.llmsTxt().conforms()).isTrue();
    assertThat(report.deductions())
        .containsExactly(
            new Deduction("no-links", 90, Deduction.Part.FILE),
            new Deduction("summary-missing", 4, Deduction.Part.FILE));
  }
}
