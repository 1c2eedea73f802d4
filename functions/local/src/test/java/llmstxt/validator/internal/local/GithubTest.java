package llmstxt.validator.internal.local;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What GitHub and pre-commit need of a run. */
class GithubTest {
  @TempDir private Path root;

  @Test
  void aFolderThatWasNotBuiltIsNoSite() {
    try (Site site = new Site().withDocs()) {
      Path sarif = root.resolve("r.sarif");
      Cli run =
          Cli.check(
              site.url("/dist").replace("http://", ""),
              "--url",
              Build.URL,
              "--format",
              "github",
              "--output",
              "sarif=" + sarif);
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.out()).startsWith("::error").contains("does not exist");
      assertThat(site.requests()).isEmpty();
      assertThat(sarif).doesNotExist();
    }
  }

  @Test
  void sarifOfARunThatCouldNotCheckSaysSo() throws IOException {
    try (Site down = new Site().status("*", 503)) {
      Path sound = Cli.write(root.resolve("llms.txt"), Site.fileOf(Stream.of("/a.md")));
      for (Cli run :
          List.of(
              Cli.check(down.url("/"), "--format", "sarif"),
              Cli.check(sound, root + "/lost.txt", "--links", "none", "--format", "sarif"))) {
        JsonNode sarif = run.json().at("/runs/0");
        assertThat(sarif.at("/invocations/0/executionSuccessful").asBoolean(true)).isFalse();
        assertThat(sarif.path("results").findValuesAsText("ruleId")).contains("check-incomplete");
        assertThat(sarif.findValuesAsText("uri")).noneMatch(uri -> uri.contains(":"));
      }
    }
  }

  @Tag("full")
  @Test
  void sarifKeepsTheWorstOfTooManyResults() throws IOException {
    String tips =
        IntStream.range(0, 900)
            .mapToObj(i -> "- [Page " + i + "](/p" + i + ".md)\n")
            .collect(joining("", "# Tide\n\n## Docs\n\n", ""));
    List<Object> call =
        new ArrayList<>(Collections.nCopies(30, Cli.write(root.resolve("a.txt"), tips)));
    call.addAll(
        List.of(
            Cli.write(root.resolve("b.txt"), "No title.\n"),
            "--links",
            "none",
            "--format",
            "sarif"));
    JsonNode results = Cli.check(call.toArray()).json().at("/runs/0/results");
    assertThat(results.size()).isEqualTo(25_000);
    assertThat(results.at("/0/level").asText()).isEqualTo("error");
  }

  @Test
  void aBaselineKnowsAFileHoweverItIsNamed() throws IOException {
    Path a = Cli.write(root.resolve("one/a/llms.txt"), "No title.\n");
    Path b = Cli.write(root.resolve("one/b/llms.txt"), "No title.\n");
    Cli.check(a, b, "--links", "none", "--write-baseline", root + "/one/both.json");
    Cli.check(a, "--links", "none", "--write-baseline", root + "/one/a.json");
    Path checkout = Files.move(root.resolve("one"), root.resolve("two"));
    Cli.write(checkout.resolve("c/llms.txt"), Site.fileOf(Stream.of("/a.md")));
    BiFunction<String, List<String>, Integer> exit =
        (baseline, folders) ->
            Cli.check(
                    Stream.concat(
                            folders.stream().map(name -> checkout + "/" + name + "/llms.txt"),
                            Stream.of("--links", "none", "--baseline", checkout + "/" + baseline))
                        .toArray())
                .exit();

    assertThat(exit.apply("both.json", List.of("./b/../a"))).isZero();
    assertThat(exit.apply("a.json", List.of("c", "a"))).isZero();
    assertThat(exit.apply("a.json", List.of("b"))).isOne();
    assertThat(exit.apply("a.json", List.of("a", "b"))).isOne();
  }

  @Test
  void offlineAsksOnlyTheMappedServers() throws IOException {
    try (Site preview = new Site().withDocs();
        Site other = new Site().withDocs()) {
      preview.text("/llms.txt", Site.fileOf(Stream.of("/guide.md", other.url("/api.md"))));
      Path list = Cli.write(root.resolve("sites"), "tide.invalid\n" + other.url("/"));
      Path copy = root.resolve("copy.csv");
      Cli run =
          Cli.check(
              "--sites",
              list,
              "--offline",
              "--map",
              "https://tide.invalid/=" + preview.url("/"),
              "--format",
              "csv",
              "--output",
              "csv=" + copy);
      assertThat(run.out()).containsPattern("tide.invalid,\\d+,present").contains(",,unknown");

      assertThat(copy).hasContent(run.out());
      assertThat(other.requests()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"--sites", "--baseline", "--config"})
  void anEndlessFileIsAWrongCall(String flag) {
    Cli run =
        flag.equals("--sites") ? Cli.check(flag, "/dev/zero") : Cli.check("-", flag, "/dev/zero");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("is over the limit of");
  }
}
