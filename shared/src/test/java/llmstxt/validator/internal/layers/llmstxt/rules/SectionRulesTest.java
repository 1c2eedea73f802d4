package llmstxt.validator.internal.layers.llmstxt.rules;

import static llmstxt.validator.internal.layers.llmstxt.rules.RuleCase.TOP;
import static llmstxt.validator.internal.layers.llmstxt.rules.RuleCase.file;
import static llmstxt.validator.internal.layers.llmstxt.rules.RuleCase.section;
import static org.assertj.core.api.Assertions.assertThat;

import llmstxt.validator.Checks;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SectionRulesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Tide\n====\n\n> Tables.\n\nDocs\n----\n\n* [A](/a): B\n",
        "# Tide #\n"
            + "> Tables.\n"
            + "## Docs\n"
            + "1. [A](</a> \"Title\"): B\n"
            + "2) **[C \\[1\\]](/c)**: D\n"
            + "   and more\n",
        "# Tide\n\n> Tables.\n\n## Docs\n\n+ [A][a]: B\n  - A note\n\n[a]: /a\n",
        "# Tide\n\n"
            + "> Tables.\n\n"
            + "Base URL: https://tide.test/v2\n\n"
            + "### Notes\n\n"
            + "- Any list\n\n"
            + "## Docs\n\n"
            + "A summary.\n\n"
            + "- [A](a.md): B\n",
        "# Tide\r> Tables.\r## Docs\r- [A](/a): B   \r"
      })
  void whatAnyVersionAllowsHasNoFinding(String text) {
    assertThat(Checks.draft(text).findings()).isEmpty();
  }

  @Test
  void sectionWithoutLinks() {
    file("section-without-links", Site.FILE + "\n## Notes\n\n- Be kind\n").findsAt("10:1");
    file("item-without-link", Site.FILE + "\n## Notes\n\n- Be kind\n").findsNothing();
  }

  @Test
  void sectionProse() {
    section("section-prose", "- [A](/a): B\n\nAfterthought.").findsAt("9:1");
    section("section-prose", "- [A](/a): B\n\n---\n\n## More\n\n- [C](/c): D")
        .fixesSectionTo("- [A](/a): B\n\n## More\n\n- [C](/c): D");
  }

  @Test
  void headingInSection() {
    section("heading-in-section", "### Setup\n\n- [A](/a): B\n\n#### Linux\n\n- [C](/c): D")
        .findsAt("7:1", "11:1")
        .fixesTo(
            TOP.replace("## Docs", "## Docs: Setup")
                + "- [A](/a): B\n\n## Docs: Setup: Linux\n\n- [C](/c): D\n");
    section("heading-in-section", "- [A](/a): B\n\n### Notes\n\nText.")
        .findsAt("9:1")
        .fixesNothing();
  }

  @Test
  void emptyRepeatedAndMissingSections() {
    section("section-empty", "## More\n\n- [A](/a): B").findsAt("5:1");
    section("section-repeated", "- [A](/a): B\n\n## Docs\n\n- [C](/c): D").findsAt("9:1");
    file("sections-missing", "# Tide\n\n- [A](/a): B\n").findsAt("3:1");
  }

  @Test
  void itemWithoutLink() {
    section("item-without-link", "- [A](/a): B\n- Just words\n- See https://tide.test/c for more")
        .findsAt("8:1", "9:1");
  }

  @Test
  void codeFenceUnclosed() {
    file("code-fence-unclosed", "# Tide\n\n```\n\n## Docs\n- [A](/a): B\n").findsAt("3:1");
    file("file-fenced", "```markdown\n" + Site.FILE + "```\n").findsAt("1:1");
    file("code-fence-unclosed", "# Tide\n\n```\n[A](/a)\n```\n").findsNothing();
  }
}
