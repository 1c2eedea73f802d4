package llmstxt.validator.internal.layers.llmstxt.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static llmstxt.validator.internal.layers.llmstxt.rules.RuleCase.file;
import static llmstxt.validator.internal.layers.llmstxt.rules.RuleCase.section;
import static org.assertj.core.api.Assertions.assertThat;

import llmstxt.validator.Checks;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ItemRulesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[A] (https://tide.test/a)",
        "[A]（https://tide.test/a）",
        "[A](https://tide.test/a",
        "[A](https://tide.test/a]",
        "(A)[https://tide.test/a]",
        "[A][https://tide.test/a]",
        "[A(https://tide.test/a)",
        "A](https://tide.test/a)"
      })
  void repairsALinksSyntax(String link) {
    section("link-malformed", "- " + link + ": B")
        .findsAt("7:3")
        .fixesSectionTo("- [A](https://tide.test/a): B");
  }

  @Test
  void linkMalformed() {
    section("link-malformed", "- [A](/my file.md): B").fixesSectionTo("- [A](/my%20file.md): B");
    section("link-malformed", "- [A](https://tide.test/a the title): B")
        .findsAt("7:3")
        .fixesNothing();
    section(
            "link-malformed",
            "- [A](https:/tide.test/a): B\n"
                + "- [C](https://): D\n"
                + "- [E](htps://tide.test): F\n"
                + "- [G](https://https://tide.test): H")
        .findsAt("7:7", "8:7", "9:7", "10:7");
    section(
            "link-malformed",
            "- [A](/a): Uses `[x] (/y)`, [1] (see above), a[0](b) and \\[z\\](/z)")
        .findsNothing();
  }

  @Test
  void linkEmpty() {
    section("link-empty", "- [A](): B\n- [](/c): D\n- [![Logo](/l.png)](/e): F")
        .findsAt("7:3", "8:3");
  }

  @Test
  void bareUrl() {
    section("bare-url", "- **API**: https://tide.test/a")
        .findsAt("7:12")
        .fixesSectionTo("- [API](https://tide.test/a)");
    section("bare-url", "- <https://tide.test/a_b/> - Notes")
        .fixesSectionTo("- [tide.test/a\\_b](https://tide.test/a_b/): Notes");
    section("bare-url", "https://tide.test/a: Notes")
        .fixesSectionTo("- [tide.test/a](https://tide.test/a): Notes");
    file("bare-url", "# Tide\n\nSitemap: https://tide.test/sitemap.xml\n").findsNothing();
  }

  @Test
  void linkOutsideList() {
    section("link-outside-list", "[A](/a): B\n• [C](/c): D\n-[E](/e): F")
        .findsAt("7:1", "8:1", "9:1")
        .fixesSectionTo("- [A](/a): B\n- [C](/c): D\n- [E](/e): F");
    section("link-outside-list", "    - [A](/a): B").fixesSectionTo("- [A](/a): B");
    section("link-outside-list", "[Tide](/) is a service.\n\n- [A](/a): B").findsNothing();
  }

  @Test
  void linkNotFirst() {
    section("link-not-first", "- Start here: [A](/a)")
        .findsAt("7:3")
        .fixesSectionTo("- [A](/a): Start here");
    section("link-not-first", "- For more, see: [A](/a).").findsAt("7:3").fixesNothing();
    section("link-not-first", "- Tide has a [guide](/a) too").findsAt("7:3").fixesNothing();
    section("link-not-first", "- **[A](/a) for Linux**: B").findsNothing();
  }

  @Test
  void notesWithoutColon() {
    section("notes-without-colon", "- [A](/a) - B\n- [C](/c)：D\n- [E](/e)\n  : Fine")
        .findsAt("7:10", "8:10", "9:10")
        .fixesSectionTo("- [A](/a): B\n- [C](/c): D\n- [E](/e): Fine");
    section("notes-without-colon", "- [A](/a) :\n  B").fixesSectionTo("- [A](/a):\n  B");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "is good",
        "API is good",
        "(beta) is good",
        "是一个工具",
        "– the tool – is good",
        "| [B](/b)"
      })
  void noColonIsPutIntoASentence(String rest) {
    section("notes-without-colon", "- [A](/a) " + rest).findsAt("7:10").fixesNothing();
  }

  @Test
  void theColonMessageSaysWhatToChange() {
    section("notes-without-colon", "- [A](/a) : B")
        .says("Remove the space between the link \"A\" and its colon.");
    section("notes-without-colon", "- [A](/a)：B")
        .says("Replace the full-width colon after the link \"A\" with a plain one.");
    section("notes-without-colon", "- [A](/a) - B")
        .says("Put a colon directly after the link \"A\".");
  }

  @Test
  void aListWithoutMarkersMayHaveAnIntroduction() {
    section("link-outside-list", "Guides:\n[A](/a): B\n[C](/c): D")
        .fixesSectionTo("Guides:\n- [A](/a): B\n- [C](/c): D");
    file("link-outside-list", RuleCase.TOP + "[A](/a): B\n[C](/c): D")
        .fixesTo(RuleCase.TOP + "- [A](/a): B\n- [C](/c): D");
    section("link-outside-list", "Guides\n• [A](/a): B").fixesSectionTo("Guides\n- [A](/a): B");
  }

  @Test
  void anUnlistedEntryKeepsItsWrappedNotes() {
    section("link-outside-list", "[A](/a): Builds on\n[B](/b)").findsAt("7:1").fixesNothing();
    section("link-outside-list", "[A](/a): B\n[C](/c): Long\nnotes")
        .findsAt("7:1", "8:1")
        .fixesNothing();
    section("description-missing", "[A](/a):\nNotes").findsNothing();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Page | Notes\n--- | ---\n[A](/a) | B\n[C](/c) | D",
        "[A](/a) | B\n:-- | --:\n[C](/c) | D",
        "| Page | Notes |\n|---|---|\n| Guide: https://tide.test/a | B |",
        "[![Build](/build.svg)](/a)\n[![Chat](/chat.svg)](/c)"
      })
  void tablesAndBadgesAreNoEntries(String lines) {
    Report report = Checks.draft(RuleCase.TOP + lines + "\n\n- [E](/e): F\n");
    assertThat(report.findings()).isEmpty();
    assertThat(report.fixed()).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[Any](/harbours/{slug}.md)",
        "[Any](https://{region}.tide.test/a)",
        "[Any](https://<region>.tide.test/a)",
        "[Any](/search{?q,page})",
        "[Any](/harbours/:slug.md)",
        "[Any](/harbours/*.md)",
        "[Any](http://localhost:{port}/a)",
        "[Any](http://staging.other.test/{slug})",
        "[Any](www.tide.test/{slug})",
        "<https://tide.test/{slug}.md>",
        "https://tide.test/{slug}.md",
        "**Any harbour:** https://tide.test/{slug}.md"
      })
  void aTemplateIsNoFaultAndNoTarget(String template) {
    Report report =
        Checks.draft(RuleCase.TOP + "- [A](/a): B\n- " + template + ": Put in its name\n");
    assertThat(report.findings()).isEmpty();
    assertThat(report.llmsTxt().links().total()).isOne();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{{base}}/a",
        "/${lang}/a",
        "{base}/a",
        "/compare/a...b",
        "/app/[slug]/page.tsx",
        "/:w:/a",
        "/api#get-/users/{id}",
        "/types/List<T>",
        "/a?q={\"b\":1}"
      })
  void anUnfilledVariableOrAnOddAddressIsStillChecked(String address) {
    assertThat(Checks.draft(RuleCase.TOP + "- [A](" + address + "): B\n").llmsTxt().links().total())
        .isOne();
  }

  @Test
  void descriptionMissing() {
    section("description-missing", "- [A](/a)\n- [B](/b): \n- [C](/c): D")
        .findsAt("7:3", "8:3")
        .fixesNothing();
  }

  @Test
  void linkDuplicate() {
    section("link-duplicate", "- [A](/a): B\n- [A](/a): B")
        .findsAt("8:7")
        .fixesSectionTo("- [A](/a): B");
    section("link-duplicate", "- [A](/a): B\n- [C](a): D").findsAt("8:7").fixesNothing();
    section("link-duplicate", "- [A](/a#one): B\n- [A](/a#two): B\n\n## More\n\n- [A](/a#one): B")
        .findsNothing();
  }

  @Test
  void addressesThatCannotWork() {
    section(
            "link-local",
            "- [A](http://localhost:3000/a): B\n"
                + "- [C](http://0xa.1/c): D\n"
                + "- [E](http://tide.test/e): F")
        .findsAt("7:7", "8:7");
    section(
            "link-staging",
            "- [A](https://staging.tide.test/a): B\n"
                + "- [C](https://backstage.tide.test/): D\n"
                + "- [E](https://dev.tide.test/): F")
        .findsAt("7:7");
    section("link-scheme-missing", "- [A](www.tide.test/a): B\n- [C](guide.md): D").findsAt("7:7");
    section("link-hash-route", "- [A](/#/guide): B\n- [C](/c#part): D").findsAt("7:7");
    section("link-suffix-after-fragment", "- [A](/a/#partindex.md): B\n- [C](/c.md#readme.md): D")
        .findsAt("7:7");
    section("link-insecure", "- [A](http://other.test/a): B\n- [C](http://tide.test/c): D")
        .findsAt("7:7");
  }

  @Test
  void countsDistinctTargetsOutsideCode() {
    Report report =
        Checks.draft(
            RuleCase.TOP
                + """
                - [A](/a#x): See (https://tide.test/b), `https://tide.test/code` and https://tide.test/c_(d).
                - [A again](a): Not https://tide.test/{id} or https://tide.test/p/<slug>, nor ![a picture](/p.png)
                - [Mail](mailto:a@tide.test): Write
                """);
    assertThat(report.llmsTxt().links()).isEqualTo(new LinkCounts(3, 0, 0, 0, 3));
  }

  @Test
  void aDraftWithoutAUrlLeavesRelativeLinksUnchecked() {
    Report report =
        new Validator(Checks.environment())
            .validateDraft(Site.FILE.getBytes(UTF_8), null, Options.DEFAULTS);
    assertThat(Checks.rules(report)).containsExactly("link-unresolved");
    assertThat(report.llmsTxt().links()).isEqualTo(new LinkCounts(2, 0, 0, 0, 2));
    assertThat(Json.write(report)).doesNotContain("draft.invalid");
  }
}
