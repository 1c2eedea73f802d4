package llmstxt.validator.internal.local;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How much of a built site its file leads to. */
class CoverageTest {
  private static final List<String> GUIDE = Build.names("guide", 10);
  private static final List<String> API = Build.names("api", 6);

  private Build build;

  @BeforeEach
  void build(@TempDir Path folder) throws IOException {
    build = new Build(folder).pages(GUIDE).list(GUIDE);
  }

  /** The score, and the pages that exist, are listed and are reached. */
  private List<Integer> figures(Object... flags) {
    JsonNode report =
        build
            .check(Stream.concat(Stream.of("--format", "json"), Stream.of(flags)).toArray())
            .json();
    return Stream.of(
            "/score",
            "/llmsTxt/coverage/pages",
            "/llmsTxt/coverage/listed",
            "/llmsTxt/coverage/reached")
        .map(field -> report.at(field).asInt(-1))
        .toList();
  }

  @Test
  void aPartThatIsLeftOutCostsItsShareUnlessItIsExcluded() throws IOException {
    build.pages(API);
    assertThat(figures()).containsExactly(77, 16, 10, 10);
    assertThat(build.check().out())
        .contains("/manual/api/\" has 6 pages", "leads agents to only a part of the site");
    assertThat(figures("--exclude", "/api/*")).containsExactly(100, 10, 10, 10);
  }

  @Test
  void aSelectionThatLinksOnwardLosesNothing() throws IOException {
    build
        .page(
            "guide/p0",
            8,
            GUIDE.stream().skip(1).map(name -> name + ".html").toArray(String[]::new))
        .list(List.of("guide/p0"));
    assertThat(figures()).containsExactly(100, 10, 1, 10);
  }

  @Test
  void aLinkedFullFileReachesThePagesThatItHolds() throws IOException {
    build
        .pages(API)
        .write(
            "llms-full.txt",
            API.stream()
                .map(
                    name ->
                        "# "
                            + name
                            + "\n\nSource: "
                            + Build.URL
                            + name
                            + "\n\n"
                            + "This is how it is read. ".repeat(60)
                            + "\n\n")
                .collect(joining()));
    assertThat(figures().get(3)).isEqualTo(10);
    build.write(
        "llms.txt",
        Site.fileOf(
            Stream.concat(GUIDE.stream().map(name -> name + ".md"), Stream.of("llms-full.txt"))));
    assertThat(figures()).containsExactly(100, 16, 10, 16);
  }

  @Test
  void tagsCopiesStubsAndLegalPagesAreNotMissingContent() throws IOException {
    build
        .pages(Build.names("tags", 4))
        .pages(Build.names("de/guide", 4))
        .pages(Build.names("v1.2/guide", 4))
        .pages(List.of("privacy", "404"))
        .write("old.html", "<meta http-equiv=refresh content='0; url=guide/p0.html'>");
    assertThat(figures()).containsExactly(100, 10, 10, 10);
  }

  @Test
  void aShopNeedNotListItsProducts() throws IOException {
    build.pages(Build.names("products", 40));
    assertThat(figures()).containsExactly(100, 50, 10, 10);
  }

  @Test
  void aNewPageOfAListedPartIsNamedAndASinglePageOutsideIsNot() throws IOException {
    build.pages(List.of("guide/newest", "team"));
    assertThat(build.check().out())
        .contains("page-unlisted", "guide/newest")
        .doesNotContain("team");
  }

  @Test
  void anIndexThatNothingLinksToIsNamed() throws IOException {
    build.write("guide/llms.txt", Site.fileOf(Stream.of("p0.md")));
    assertThat(build.check().out()).contains("index-unlinked", "/manual/guide/llms.txt");
  }

  @Test
  void tooLittleCoverageFailsAndUnknownCoverageNeverPasses() throws IOException {
    build.pages(API);
    assertThat(build.check("--min-coverage", "62").exit()).isZero();
    Cli low = build.check("--min-coverage", "63");
    assertThat(low.exit()).isOne();
    assertThat(low.out()).contains("reaches 62% of the site's pages, under the required 63%");
    try (Site withoutSitemap = new Site().withDocs()) {
      assertThat(Cli.check(withoutSitemap.url("/"), "--min-coverage", "1").exit()).isEqualTo(3);
    }
  }

  @ParameterizedTest
  @CsvSource({"llms.mdx/%s/content.md,10", "export/text/%s/body.md,0"})
  void markdownInATreeOfItsOwnIsNoSecondSite(String pattern, int compared) throws IOException {
    for (String name : GUIDE) {
      Path markdown = build.folder().resolve(name + ".md");
      build.write(pattern.formatted(name), Files.readString(markdown));
      Files.delete(markdown);
    }
    for (String link : List.of(pattern, "%s.html")) {
      build.write("llms.txt", Site.fileOf(GUIDE.stream().map(link::formatted)));
      assertThat(figures().subList(1, 4)).containsExactly(10, 10, 10);
      assertThat(build.check("--format", "json").json().at("/llmsTxt/pages/compared").asInt())
          .isEqualTo(compared);
    }
  }
}
