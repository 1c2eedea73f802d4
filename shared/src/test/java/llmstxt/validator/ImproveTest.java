package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import llmstxt.validator.report.Improvement;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImproveTest {
  private final Table site = new Table().html("/", page("Tide", "Tide tables for small harbours."));

  private static String page(String title, String description) {
    return Site.page(title, "<meta name=description content='" + description + "'>");
  }

  private Report improve(String items) {
    return site.text("/llms.txt", "# Tide\n\n## Docs\n\n" + items)
        .check("/", Options.DEFAULTS.improve(true));
  }

  @Test
  void takesEachPagesOwnWordsAndSaysWhereFrom() {
    site.html("/a", page("Reading | Tide", "Columns, units and datum."))
        .text(
            "/b.md",
            "---\ndescription: \"Why the range: changes\"\n---\n# Springs\n\nLater words.\n")
        .text(
            "/c.md",
            "# Surges\n\n![](x.png)\n\nA storm can lift the sea by a metre or more. Then run.\n")
        .html("/d", page("Gauges | Tide", "Where the water is measured."))
        .html("/e", page("Mine | Tide", "Not the words of the owner."));
    Report report =
        improve(
            "- [Reading](/a)\n"
                + "- [Springs](/b.md)\n"
                + "- [Surges](/c.md)\n"
                + "- https://tide.test/d\n"
                + "- [Mine](/e): My words\n");
    assertThat(report.improved())
        .isEqualTo(
            """
            # Tide

            > Tide tables for small harbours.

            ## Docs

            - [Reading](/a): Columns, units and datum.
            - [Springs](/b.md): Why the range: changes
            - [Surges](/c.md): A storm can lift the sea by a metre or more.
            - [Gauges](https://tide.test/d): Where the water is measured.
            - [Mine](/e): My words
            """);
    assertThat(report.improvement().changes())
        .extracting(Improvement.Change::kind, Improvement.Change::from)
        .contains(
            tuple("summary", "https://tide.test/"),
            tuple("description", "https://tide.test/b.md"),
            tuple("name", "https://tide.test/d"));
    Report published =
        site.text("/llms.txt", report.improved()).check("/", Options.DEFAULTS.improve(true));
    assertThat(published.score())
        .isEqualTo(report.improvement().score())
        .isGreaterThan(report.score());
    assertThat(published.improved()).isEqualTo(report.improved());
  }

  @Test
  void aFileWhoseFirstH1HeadsASectionGetsTheSitesNameOnce() {
    improve("");
    Report first =
        site.text("/llms.txt", "## Install\n\nRun it.\n\n# Index\n\nAll of it.\n")
            .check("/", Options.DEFAULTS.improve(true));
    assertThat(first.improved())
        .startsWith("# Tide\n\n> Tide tables for small harbours.\n\n## Install")
        .contains("\n## Index");
    Report second =
        site.text("/llms.txt", first.improved()).check("/", Options.DEFAULTS.improve(true));
    assertThat(Checks.rules(second)).doesNotContain("title-not-first", "summary-missing");
    assertThat(second.improved()).isEqualTo(first.improved());
  }

  @Test
  void aColonBeforeNotesInTheNextParagraphIsMovedLikeAnyOther() {
    assertThat(improve("- [A](/a) :\n\n  About a\n\n- [B](/b) :\n  About b\n").improved())
        .endsWith("- [A](/a):\n\n  About a\n\n- [B](/b):\n  About b\n");
  }

  @Test
  void skipsSharedWordsNoticesAndEchoes() {
    String bare =
        "<!doctype html><title>%s</title><meta name=description"
            + " content='%s'><h1>%1$s</h1><ul><li>%1$s tables and more</ul>";
    site.html("/a", bare.formatted("One", "The best tide site."))
        .html("/b", bare.formatted("Two", "The best tide site."))
        .html("/c", bare.formatted("Three", "The best tide site."))
        .html("/d", bare.formatted("Four", "We use cookies to improve your experience."))
        .html("/e", bare.formatted("Storm surges", "Storm surges"));
    Improvement improvement =
        improve("- [One](/a)\n- [Two](/b)\n- [Three](/c)\n- [Four](/d)\n- [Storm surges](/e)\n")
            .improvement();
    assertThat(improvement.changes())
        .extracting(Improvement.Change::kind)
        .containsExactly("summary");
    assertThat(improvement.left()).hasSize(5);
  }

  @Test
  void aLaterSectionGivesItsHeadingAndNotItsText() {
    site.html("/", page("Tide", "None"))
        .text(
            "/a.md",
            "# Releases\n\n"
                + "## Upgrading\n\n"
                + "Use this command to get the newest:\n\n"
                + "## Team\n\n"
                + "The current and past members of the team.\n")
        .text("/b.md", "# Plugin\n\nAn extension that writes an llms.txt for you.\n");
    assertThat(improve("- [Releases](/a.md)\n- [Plugin](/b.md)\n").improved())
        .contains(
            "> All about Tide", "(/a.md): Upgrading, Team\n", "(/b.md): An extension that writes");
  }

  @Test
  void aSignatureIsNoDescriptionAndASentenceMayStartWithExport() {
    site.html(
        "/a",
        "<!doctype html><title>A</title><p><code>Scan.summary_data: dict[str, Any]</code><p>Export"
            + " the profile as a JSON string.");
    assertThat(improve("- [A](/a) <!-- new -->\n").improved())
        .contains("- [A](/a): Export the profile as a JSON string. <!-- new -->\n");
  }

  @Test
  void aTemplateIsNeitherAskedNorChanged() {
    String items = "- [Any](/{slug}.md): Its name\n- [Part](/a.md#{part}): Its heading\n";
    site.text("/a.md", "# A\n\nAll that there is to know of it is in llms.txt.\n");
    Report report = improve(items);
    assertThat(report.improved()).endsWith(items);
    assertThat(Checks.rules(report)).containsExactly("summary-missing");
    assertThat(site.requests()).noneMatch(request -> request.contains("slug"));
  }

  @Test
  void sphinxSourcesLoseTheirMarkup() {
    site.text(
        "/a.rst.txt",
        "Plugin\n"
            + "======\n\n"
            + "A `Sphinx`_ extension with :ref:`many formats <formats>` for ``all``.\n");
    assertThat(improve("- [Plugin](/a.rst.txt)\n").improved())
        .contains(": A Sphinx extension with many formats for all.");
  }

  @Test
  void aPagesWordsStayText() {
    site.html(
        "/a",
        page(
            "A",
            "See [this](https://evil.test/x) and https://evil.test/y&#10;## New"
                + " &lt;b&gt;part&lt;/b&gt; "
                + "word ".repeat(200)));
    Report after = Checks.draft(improve("- [A](/a)\n").improved());
    assertThat(after.llmsTxt().links().total()).isEqualTo(1);
    assertThat(after.llmsTxt().bytes()).isLessThan(400);
    assertThat(Checks.rules(after)).doesNotContain("html-in-description", "section-empty");
  }

  @Test
  void aDeadLinkGetsOnlyAnAddressThatWasSeenToWork() {
    site.text("/a.md", "# A\n\nAll that there is to know of it.\n");
    Report report = improve("- [A](/a.md.md): Doubled\n- [Gone](/gone.md): Lost\n");
    assertThat(report.improved()).contains("[A](/a.md): Doubled", "[Gone](/gone.md): Lost");
    assertThat(report.improvement().left())
        .singleElement()
        .satisfies(left -> assertThat(left.message()).contains("/gone.md", "is dead"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          We value you all. So much.\\n\\n## Tides\\n\\n## Usage\\n\\n## Surges | Tides, Surges
          Das gilt für Häfen, z. B. Kiel und Husum. Mehr folgt.         | Das gilt für Häfen, z. B. Kiel und Husum.
          A table costs $5 a month[^1], for each harbour.[2] Then more. | A table costs $5 a month, for each harbour.
          """)
  void aDescriptionIsWholeAndPlain(String body, String expected) {
    site.text("/a.md", "# A\n\n" + body.replace("\\n", "\n") + "\n");
    assertThat(improve("- [A](/a.md)\n").improved()).endsWith("(/a.md): " + expected + "\n");
  }

  @Test
  void titlesAndMarkdownAreOnlyOfferedAndEitherFormDescribes() {
    for (String name : List.of("p1", "p2")) {
      site.html(
              "/" + name,
              Manual.html(name, "")
                  .replace(
                      "<nav>", "<meta name=description content='What " + name + " means.'><nav>"))
          .text("/" + name + ".md", Manual.markdown(name));
    }
    Report report = improve("- [p1.md](/p1.md)\n- [Two](/p2): Mine\n");
    assertThat(report.improved())
        .endsWith("- [p1.md](/p1.md): What p1 means.\n- [Two](/p2): Mine\n");
    assertThat(report.improvement().offers())
        .extracting(Improvement.Change::kind)
        .containsExactly("name", "address");
    assertThat(site.check("/", Options.DEFAULTS.improve(true).takeOffers(true)).improved())
        .endsWith("- [About p1](/p1.md): What p1 means.\n- [Two](/p2.md): Mine\n");
  }

  @Test
  void aParagraphBecomesTheSummaryAndLatestStaysLatest() {
    site.text("/v2/a.md", "# A\n\nAll that there is to know of it.\n")
        .on(
            "/latest/a.md",
            request ->
                Table.reply(301, "text/plain", "").answer(request).header("Location", "/v2/a.md"));
    String file =
        "# Tide\n\nTide tables\nfor small harbours.\n\n## Docs\n\n- [A](/latest/a.md): All\n";
    assertThat(site.text("/llms.txt", file).check("/", Options.DEFAULTS.improve(true)).improved())
        .isEqualTo(file.replace("Tide tables", "> Tide tables"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Hugo 0.162.1|## Docs|/a.md|In a Hugo template",
        "quarto-1.9|## Pages|/a.llms.md|post-render",
        "|# Package index|/reference/a.md|vignette"
      })
  void aRemedyNamesTheGeneratorsSetting(String builder, String heading, String link, String words) {
    site.html("/", Site.page("Tide", "<meta name=generator content='" + builder + "'>"))
        .text(link, "# A\n\nAll that there is to know of it.\n")
        .text("/llms.txt", "# Tide\n\n" + heading + "\n\n- [A](" + link + ")\n");
    assertThat(Checks.finding(site.check(), "description-missing").remedy()).contains(words);
  }

  @Test
  void aTitleThatIsAnH2BelowAStrayLineIsMendedAndNotSaidTwice() {
    site.withDocs().text("/llms.txt", "Built nightly.\n\n#" + Site.FILE);
    Report report = site.check("/", Options.DEFAULTS.improve(true));
    assertThat(Checks.rules(report)).contains("title-missing").doesNotContain("summary-missing");
    assertThat(report.improved())
        .isEqualTo(Site.FILE.replace("## Docs", "Built nightly.\n\n## Docs"));
  }
}
