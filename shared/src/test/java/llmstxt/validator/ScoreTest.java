package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import llmstxt.validator.internal.render.MarkdownReport;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The score rates what an agent gets by following the file. */
class ScoreTest {
  private static final int PAGES = 12;

  /** What can happen to one page. */
  enum PageDamage {
    NONE,
    DEAD,
    UNLISTED,
    HALF_LOST,
    ALL_LOST,
    SHELL,
    OTHER_PAGE,
    LEFTOVER,
    DEAD_INNER_LINK,
    FORBIDDEN,
    BARE_URL,
    NO_DESCRIPTION
  }

  /** What can happen to the whole file. */
  enum FileDamage {
    NO_TITLE,
    NO_SUMMARY,
    NO_SECTIONS,
    FORBIDDEN,
    WRONG_TYPE,
    NO_COLONS
  }

  private static String path(int page) {
    return (page % 2 == 0 ? "/guide/p" : "/api/p") + page;
  }

  private static String markdown(int page, PageDamage damage) {
    String whole = Manual.markdown("p" + page);
    return switch (damage) {
      case HALF_LOST -> whole.substring(0, whole.indexOf("Tide publishes"));
      case ALL_LOST -> "# About p" + page + "\n\nUnder construction.\n";
      case OTHER_PAGE ->
          "# Baking\n\n" + ("Knead loaf " + page + " until smooth, and let it rise. ").repeat(15);
      case LEFTOVER -> whole + "{{< include _notes.md >}}\n";
      case DEAD_INNER_LINK -> whole + "See [the datum](/datum.md).\n";
      default -> whole;
    };
  }

  private static Report check(List<PageDamage> pages, Set<FileDamage> file, boolean isNested) {
    Table site = new Table().html("/", Site.page("Tide", ""));
    StringBuilder items = new StringBuilder();
    StringBuilder robots =
        new StringBuilder(
            "User-agent: *\n"
                + (file.contains(FileDamage.FORBIDDEN) ? "Disallow: /llms.txt\n" : ""));
    for (int i = 0; i < PAGES; i++) {
      PageDamage damage = pages.get(i);
      String url = Table.SITE + path(i) + (damage == PageDamage.SHELL ? "" : ".md");
      if (damage == PageDamage.SHELL) {
        site.html(
            path(i),
            "<!doctype html><title>Tide "
                + i
                + "</title><div id=root></div><script src=/app.js></script>");
      } else {
        site.html(path(i), Manual.html("p" + i, ""));
        if (damage != PageDamage.DEAD) {
          site.text(url, markdown(i, damage));
        }
      }
      robots.append(damage == PageDamage.FORBIDDEN ? "Disallow: " + path(i) + ".md\n" : "");
      items.append(
          switch (damage) {
            case UNLISTED -> "";
            case BARE_URL -> "- " + url + "\n";
            case NO_DESCRIPTION -> "- [About p" + i + "](" + url + ")\n";
            default ->
                "- [About p"
                    + i
                    + "]("
                    + url
                    + ")"
                    + (file.contains(FileDamage.NO_COLONS) ? " - " : ": ")
                    + "Notes "
                    + i
                    + "\n";
          });
    }
    String head =
        (file.contains(FileDamage.NO_TITLE) ? "" : "# Tide\n\n")
            + (file.contains(FileDamage.NO_SUMMARY) ? "" : "> Tide tables.\n\n")
            + (file.contains(FileDamage.NO_SECTIONS) ? "" : "## Docs\n\n");
    if (isNested) {
      site.text("/all/llms.txt", "# All\n\n> All pages.\n\n## Docs\n\n" + items);
    }
    return site.on(
            "/llms.txt",
            Table.reply(
                200,
                file.contains(FileDamage.WRONG_TYPE) ? "application/octet-stream" : Site.TEXT,
                head + (isNested ? "- [All](/all/llms.txt): Every page\n" : items)))
        .text("/robots.txt", robots.toString())
        .text("/sitemap.xml", Manual.sitemap(IntStream.range(0, PAGES).mapToObj(ScoreTest::path)))
        .check("/", Options.DEFAULTS.links(LinkMode.ALL).layers(Set.of(Layer.LLMS_TXT)));
  }

  private static Report all(PageDamage damage, FileDamage... file) {
    return check(Collections.nCopies(PAGES, damage), Set.of(file), false);
  }

  @Property(tries = 30, seed = "24")
  void damageNeverRaisesTheScoreAndMendingNeverLowersIt(
      @ForAll @Size(PAGES) List<PageDamage> pages,
      @ForAll Set<FileDamage> file,
      @ForAll @IntRange(max = PAGES - 1) int mended,
      @ForAll FileDamage mendedInFile,
      @ForAll boolean isNested) {
    Report damaged = check(pages, file, isNested);
    List<PageDamage> fewer = new ArrayList<>(pages);
    fewer.set(mended, PageDamage.NONE);
    Set<FileDamage> less = new HashSet<>(file);
    less.remove(mendedInFile);
    assertThat(check(fewer, file, isNested).score())
        .as("page")
        .isGreaterThanOrEqualTo(damaged.score());
    assertThat(check(pages, less, isNested).score())
        .as("file")
        .isGreaterThanOrEqualTo(damaged.score());
    assertThat(damaged.deductions().stream().mapToInt(Deduction::points).sum())
        .isEqualTo(100 - damaged.score());
  }

  @ParameterizedTest
  @CsvSource({
    "NONE,100,PASSES",
    "DEAD,10,FAILS",
    "ALL_LOST,20,FAILS",
    "SHELL,20,FAILS",
    "FORBIDDEN,30,FAILS",
    "DEAD_INNER_LINK,87,PASSES",
    "NO_DESCRIPTION,90,PASSES"
  })
  void pointsFollowHarm(PageDamage damage, int score, Decision.Result result) {
    Report report = all(damage);
    assertThat(report.score()).isBetween(score - 3, score + 3);
    assertThat(report.decision().result()).isEqualTo(result);
  }

  @Test
  void formAloneCostsAQuarterAtMost() {
    assertThat(
            all(
                    PageDamage.BARE_URL,
                    FileDamage.NO_TITLE,
                    FileDamage.NO_SUMMARY,
                    FileDamage.NO_SECTIONS,
                    FileDamage.WRONG_TYPE)
                .score())
        .isEqualTo(75);
  }

  @Test
  void aNestedIndexsLinksWeighAsTheMainFilesDo() {
    List<PageDamage> pages = new ArrayList<>(Collections.nCopies(PAGES, PageDamage.NONE));
    pages.set(3, PageDamage.DEAD);
    assertThat(check(pages, Set.of(), true).score())
        .isEqualTo(check(pages, Set.of(), false).score())
        .isEqualTo(92);
  }

  @Test
  void whatFailsTheCheckComesFirstAndElseWhatCostsMost() {
    List<PageDamage> pages =
        new ArrayList<>(Collections.nCopies(PAGES, PageDamage.DEAD_INNER_LINK));
    Report passing = check(pages, Set.of(FileDamage.NO_SUMMARY), false);
    pages.set(0, PageDamage.DEAD);
    Report failing = check(pages, Set.of(), false);
    assertThat(passing.findings().get(passing.first()).rule()).isEqualTo("page-link-broken");
    assertThat(failing.deductions().get(0).rule()).isEqualTo("page-link-broken");
    assertThat(failing.findings().get(failing.first()).rule()).isEqualTo("link-broken");
    assertThat(all(PageDamage.NONE).first()).isNull();
  }

  @Test
  void theFiguresAndThePictureCountEachPageOnce() {
    List<PageDamage> pages = new ArrayList<>(Collections.nCopies(PAGES, PageDamage.NONE));
    pages.set(0, PageDamage.DEAD);
    pages.set(2, PageDamage.UNLISTED);
    pages.set(4, PageDamage.HALF_LOST);
    pages.set(6, PageDamage.DEAD_INNER_LINK);
    Report report = check(pages, Set.of(), false);
    assertThat(report.figures())
        .startsWith(
            "An agent can reach 10 of your 12 pages.",
            "9 of the 11 listed pages that we checked arrive whole.");
    assertThat(MarkdownReport.render(report, "Tide"))
        .containsPattern("/guide/.*3 whole, 1 out of reach, 1 damaged, 1 dead");
  }

  @Test
  void aDraftSaysThatOnlyItsTextWasRated() {
    Report report = Checks.draft(Site.FILE);
    assertThat(report.verdict()).contains("rated");
    assertThat(report.llmsTxt().coverage()).isNull();
  }
}
