package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.FolderTransport;
import llmstxt.validator.internal.fetch.Offline;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.fetch.Transport;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.testkit.Site;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A build on disk, beside a production server that has other pages. */
class FolderTest {
  @AutoClose private final Site production = new Site();
  @TempDir private Path root;
  private Path dist;

  @BeforeEach
  void build() throws IOException {
    dist = root.resolve("dist");
    Cli.write(dist.resolve("guide.md"), "# Guide\n\nRead down the column.\n");
    Cli.write(dist.resolve("about.html"), Site.page("About", ""));
    Cli.write(dist.resolve("api/index.html"), Site.page("API", ""));
  }

  private void list(String... links) throws IOException {
    Cli.write(dist.resolve("llms.txt"), Site.fileOf(Stream.of(links)));
  }

  private Cli check(Object... flags) {
    return Cli.check(
        Stream.concat(Stream.of(dist, "--url", production.url("/a/docs")), Stream.of(flags))
            .toArray());
  }

  private List<String> verdicts(Object... flags) {
    return check(
            Stream.concat(Stream.of("--format", "json", "--detail", "full"), Stream.of(flags))
                .toArray())
        .json()
        .at("/llmsTxt/outline")
        .findValuesAsText("verdict");
  }

  @Test
  void theFolderAnswersForItsAddressesAndProductionForNoneOfThem() throws IOException {
    production.on("*", Site.reply(200, Site.HTML, Site.page("About", "")));
    list(
        production.url("/a/docs/guide.md"),
        "about",
        "api",
        "api/",
        "lost.md",
        "Guide.md",
        "guide.md/");
    assertThat(verdicts()).containsExactly("ok", "ok", "ok", "ok", "broken", "broken", "broken");
    assertThat(production.requests()).noneMatch(request -> request.contains("/a/"));
  }

  @Test
  void aBuildThatLostItsFileFailsThoughProductionHasOne() {
    production.withDocs();
    assertThat(check().exit()).isOne();
  }

  @Test
  void nothingOutsideTheFolderIsRead() throws IOException {
    Path secret = Cli.write(root.resolve("secret.md"), "# Secret\n\nNot for the report.\n");
    Files.createSymbolicLink(dist.resolve("out.md"), secret);
    Files.createSymbolicLink(dist.resolve("up"), root);
    Files.createSymbolicLink(dist.resolve("in.md"), dist.resolve("guide.md"));
    list("in.md", "out.md", "up/secret.md", "..%2Fsecret.md", "..%5Csecret.md", "%00.md");
    assertThat(verdicts()).containsExactly("ok", "broken", "broken", "broken", "broken", "broken");
  }

  @Test
  void offlineLeavesOtherAddressesUncheckedAndPasses() throws IOException {
    list("guide.md", production.url("/blog"), "https://elsewhere.invalid/");
    assertThat(verdicts("--offline")).containsExactly("ok", "unchecked", "unchecked");
    Cli run = check("--offline", "--format", "json");
    assertThat(List.of(run.exit(), run.json().path("complete").asBoolean()))
        .containsExactly(0, true);
    assertThat(production.requests()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "https://typo.invalid/a/docs/guide.md,3,true",
    "about https://typo.invalid/v2/guide.md https://typo.invalid/v2/api/,3,true",
    "about api/ /guide.md,3,true",
    "https://elsewhere.invalid/,3,false",
    "guide.md api/ /about,0,true",
    "about https://code.invalid/tide/guide.md https://elsewhere.invalid/llms.txt,0,false"
  })
  void offlineALinkMeantForTheFolderIsNamedAndNeverPassesUnseen(
      String links, int exit, boolean isNamed) throws IOException {
    list(links.split(" "));
    Cli run = check("--offline");
    assertThat(run.exit()).isEqualTo(exit);
    assertThat(run.out().contains("try: " + production.url("/a/docs/"))).isEqualTo(isNamed);
  }

  @Test
  void aNestedIndexOnTheWrongHostIsUndecidedAndShown() throws IOException {
    list("v1/llms.txt", "guide.md", "about", "api/", "v1/0.md");
    for (int i = 0; i < 5; i++) {
      Cli.write(dist.resolve("v1/" + i + ".md"), "# Part " + i + "\n\nWords.\n");
    }
    Cli.write(
        dist.resolve("v1/llms.txt"),
        Site.fileOf(IntStream.range(1, 5).mapToObj(i -> "https://v1.invalid/" + i + ".md")));
    for (String format : List.of("text", "markdown")) {
      Cli run = check("--offline", "--format", format);
      assertThat(run.exit()).isEqualTo(3);
      assertThat(run.out()).contains("link-other-base", production.url("/a/docs/v1/1.md"));
      assertThat(run.err()).contains("Correct --url");
    }
  }

  @Test
  void aLinkToAPagesSourceBesideTheLinkToThePageIsAnotherSites() throws IOException {
    list("guide.md", "about", "https://code.invalid/r/guide.md", "https://code.invalid/r/about");
    assertThat(check("--offline").out())
        .contains("As far as it was checked", "Passes")
        .doesNotContain("link-other-base");
  }

  @Test
  void aUrlThatLacksTheBasePathIsNamedAsACause() throws IOException {
    list("/a/docs/tide/guide.md", "/a/docs/tide/about");
    assertThat(check("--offline").out()).contains("add it to --url");
  }

  @Test
  void readingTheDiskSpendsNoBudget() throws IOException {
    HttpUrl base = HttpUrl.get("https://tide.invalid/");
    Transport disk =
        new FolderTransport(
            new FolderOptions().open(dist.toString(), base, Console.system()),
            new Offline(
                List.of(),
                Environment.local(AddressPolicy.PUBLIC)
                    .transport()
                    .open(Deadline.after(Duration.ofMinutes(1)))));
    try (Fetcher fetcher = new Fetcher(deadline -> disk, Deadline.after(Limits.VALIDATION_TIME))) {
      fetcher.spendBytes(Long.MAX_VALUE);
      assertThat(fetcher.fetch(Request.get(base.resolve("guide.md"), Limits.LINK_BYTES)))
          .isInstanceOf(Answer.Served.class);
    }
  }

  @Test
  void aDeadLinkOfANestedIndexFailsAtItsFileOnDisk() throws IOException {
    list("v1/llms.txt");
    Cli.write(dist.resolve("v1/llms.txt"), Site.fileOf(Stream.of("lost.md")));
    Path sarif = root.resolve("out.sarif");
    Cli run = check("--output", "sarif=" + sarif);
    assertThat(run.exit()).isOne();
    assertThat(run.out()).contains(dist + "/v1/llms.txt:7:");
    assertThat(Json.parse(Files.readString(sarif)).findValuesAsText("uri"))
        .contains(dist + "/v1/llms.txt");
  }

  @Test
  void aMapAsksThePreviewAndFollowsItsRedirectsAsProductions() {
    try (Site preview = new Site()) {
      preview
          .text("/llms.txt", Site.fileOf(Stream.of("https://tide.invalid/docs/old.md")))
          .redirect("/old.md", 301, "/new.md")
          .text("/new.md", "# New\n\nWords.\n");
      Cli run =
          Cli.check(
              "https://tide.invalid/docs/llms.txt",
              "--map",
              "https://tide.invalid/docs=" + preview.url("/"),
              "--map",
              "https://tide.invalid=" + production.url("/"));
      assertThat(run.exit()).isZero();
      assertThat(run.out())
          .contains("https://tide.invalid/docs/new.md")
          .doesNotContain("127.0.0.1");
    }
  }

  @Test
  void settingsComeFromTheFileAndAFlagWins() throws IOException {
    list("guide.md", "lost.md");
    Path settings =
        Cli.write(
            root.resolve("s.toml"),
            "\uFEFFurl = 'https://tide.invalid/'\r\n"
                + "offline = true\r\n"
                + "ignore = ['link-broken']\r\n");
    assertThat(Cli.check(dist, "--config", settings).exit()).isZero();
    assertThat(Cli.check(dist, "--config", settings, "--ignore", "link-moved").exit()).isOne();
    assertThat(Cli.check(dist, "--config", settings, "--header", "A: secret").err())
        .contains("would decide where --header is sent");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "min-scroe = 1|unknown key \"min-scroe\"", "try = true|may not set \"try\"",
            "try-tool = 'a'|may not set", "chromium = '/bin/sh'|may not set",
        "output = 'json=x'|may not set", "links = 'most'|--links", "timeout = [[1]]|must give",
            "links = |not TOML at line 1"
      })
  void aSettingThatCannotBeUsedIsNamed(String line, String complaint) throws IOException {
    Cli run = check("--config", Cli.write(root.resolve("s.toml"), line));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(complaint);
  }

  @Test
  void aFolderHasNoServerAndNoHeadersToJudge() throws IOException {
    Cli.write(dist.resolve("llms.txt"), "# Tide\n");
    Cli.write(
        dist.resolve(".well-known/mcp/server-card.json"), "{\"remotes\": [{\"url\": \"/mcp\"}]}");
    Cli.write(
        dist.resolve(".well-known/agent-card.json"),
        "{\"url\": \"" + production.url("/a2a") + "\"}");
    Cli.write(
        dist.resolve(".well-known/api-catalog"),
        "{\"linkset\": [{\"service-desc\": [{\"href\": \"/api.json\"}]}]}");
    Cli.write(dist.resolve("api.json"), "{\"openapi\": \"3.1.0\"}");
    JsonNode report =
        Cli.check(
                dist,
                "--url",
                production.url("/"),
                "--layers",
                "mcp,a2a,apiCatalog",
                "--format",
                "json")
            .json();
    assertThat(
            Stream.of("/mcp/reason", "/a2a/reason", "/apiCatalog/status")
                .map(field -> report.at(field).asText()))
        .containsExactly("no-server", "no-server", "present");
    assertThat(report.path("findings").findValuesAsText("rule"))
        .noneMatch(rule -> rule.matches("mcp-.*|api-.*|a2a-endpoint.*"));
    assertThat(production.requests()).isEmpty();
  }
}
