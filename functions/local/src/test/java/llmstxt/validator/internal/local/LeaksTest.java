package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a pull request's settings, a list of sites and a site's own text cannot get at. */
class LeaksTest {
  @AutoClose private final Site inside = new Site().withDocs();
  @TempDir private Path root;

  private Cli withSettings(String settings, Object... arguments) throws IOException {
    Path file = Cli.write(root.resolve("repo/s.toml"), settings.replace("@", inside.url("")));
    return Cli.check(Stream.concat(Stream.of("--config", file), Stream.of(arguments)).toArray());
  }

  private Path build(String... links) throws IOException {
    Cli.write(root.resolve("repo/dist/a.md"), "# A\n\nWords.\n");
    return Cli.write(root.resolve("repo/dist/llms.txt"), Site.fileOf(Stream.of(links))).getParent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "allow-address = ['127.0.0.1']|dist|may not set \"allow-address\"",
        "map = ['http://127.0.0.3/=@/']|dist|Only the command line may open one",
        "url = '@/'|dist/llms.txt|not a public address",
        "sites = 'sites.txt'||not a public address"
      })
  void aSettingOpensNoAddress(String line, String input, String cause) throws IOException {
    build("a.md", inside.url("/guide.md"));
    Cli.write(root.resolve("repo/sites.txt"), inside.url("/"));
    Cli run =
        withSettings(
            line + (line.startsWith("url") ? "" : "\nurl = 'http://127.0.0.3/'"),
            Stream.ofNullable(input).map(root.resolve("repo")::resolve).toArray());
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
    assertThat(inside.requests()).isEmpty();
  }

  @Test
  void aPrivateUrlInTheSettingsStillNamesAFoldersSite() throws IOException {
    Cli run = withSettings("url = '@/docs/'", build("a.md", "/guide.md"), "--format=json");
    assertThat(run.exit()).isZero();
    assertThat(run.json().at("/llmsTxt/links").toString())
        .isEqualTo(Json.write(new LinkCounts(2, 1, 0, 0, 1)));
    assertThat(inside.requests()).isEmpty();
  }

  @Test
  void theCommandLineMayOpenWhatASettingsMapNames() throws IOException {
    Cli run =
        withSettings(
            "map = ['https://tide.invalid/=@/']",
            "https://tide.invalid/",
            "--allow-address=127.0.0.1");
    assertThat(run.exit()).isZero();
    assertThat(inside.requests()).contains("GET /llms.txt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../secret", "ROOT/secret", "link", "up/secret", ".git/config", ".env"})
  void aSettingNamesNoFileOutsideItsFolder(String path) throws IOException {
    for (String name : List.of("secret", "repo/.git/config", "repo/.env")) {
      Cli.write(root.resolve(name), "token=hunter2\n");
    }
    Files.createSymbolicLink(root.resolve("repo/link"), root.resolve("secret"));
    Files.createSymbolicLink(root.resolve("repo/up"), root);
    Cli run = withSettings("sites = '" + path.replace("ROOT", root.toString()) + "'");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out() + run.err()).contains("below its own folder").doesNotContain("hunter2");
  }

  @Test
  void aHeaderIsRefusedForTwoOriginsAndItIsSaidWhereItWasWithheld() throws IOException {
    try (Site other = new Site().withDocs()) {
      Path list = Cli.write(root.resolve("sites.txt"), inside.url("/\n") + other.url("/"));
      assertThat(
              List.of(
                  Cli.check("--sites", list, "--header", "X-Key: 1"),
                  Cli.check(inside.url("/"), other.url("/"), "--header", "X-Key: 1")))
          .allMatch(run -> run.exit() == 2 && run.err().contains("one origin only"));
      assertThat(inside.requests()).isEmpty();
      inside.redirect("/llms.txt", 301, other.url("/llms.txt"));
      assertThat(Cli.check(inside.url("/"), "--header", "X-Key: 1").err())
          .contains("withheld from " + other.url(""));
    }
  }

  @Test
  void aSitesEscapeCodesReachAPipeAndNoTerminal() {
    String file = Site.FILE.replace("Every route", "Every \033]0;title\007route");
    inside.text("/llms.txt", file);
    for (String call :
        List.of("check " + inside.url("/") + " --improve", "check - --fix --links none")) {
      assertThat(Cli.run(file, true, call.split(" ")).out())
          .contains("Every")
          .doesNotContain("\033", "\007");
      assertThat(Cli.run(file, false, call.split(" ")).out()).contains("\033]0;");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "markdown", "sarif", "html", "csv", "github"})
  void aSitesTextIsNoCommandInACiLog(String format) throws IOException {
    inside.text(
        "/llms.txt", Site.FILE + "- [x ##[error]y](/gone.md) - ##[error]z\n- ##[error]Forged\n");
    Path known = Cli.write(root.resolve("known.json"), "{\"format\": 1, \"faults\": []}");
    Cli run = Cli.check(inside.url("/"), "--baseline", known, "--format", format);
    assertThat(run.err()).contains("[error]");
    assertThat(run.out() + run.err()).doesNotContain("##[");
    if (format.equals("json")) {
      assertThat(run.json().toString()).contains("##[error]Forged");
    }
  }

  @Test
  void aLineOfAListIsNoCommandEither() throws IOException {
    Cli run =
        Cli.check(
            "--sites", Cli.write(root.resolve("sites.txt"), inside.url("/\n") + "::error::Forged"));
    assertThat(run.out()).contains("Forged").doesNotContainPattern("(?m)^\\s*::");
  }
}
