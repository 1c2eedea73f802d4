package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Product;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  private static final String FAULTY = Site.FILE.replace("# Tide", "#Tide");

  @AutoClose private final Site site = new Site().withDocs();
  @TempDir private Path folder;
  private String input = "";
  private boolean isTerminal;

  private Cli run(String... arguments) {
    return Cli.run(input, isTerminal, arguments);
  }

  private int check(String... flags) {
    return run(Stream.concat(Stream.of("check", site.url("/")), Stream.of(flags))
            .toArray(String[]::new))
        .exit();
  }

  private String file(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes).toString();
  }

  @Test
  void exitCodesSayPassedFailedOrNotChecked() {
    assertThat(check()).isZero();
    site.status("/api.md", 404);
    assertThat(
            List.of(
                check(),
                check("--fail-on", "spec"),
                check("--fail-on", "spec", "--min-score", "90")))
        .containsExactly(1, 0, 1);
    assertThat(
            List.of(
                check("--ignore", "link-broken:*/api.*", "--min-score", "100"),
                check("--ignore", "link-broken:*/guide.*")))
        .containsExactly(0, 1);
    site.withDocs().on("/llms.txt", Site.reply(200, "application/octet-stream", Site.FILE));
    assertThat(List.of(check(), check("--fail-on", "warning"))).containsExactly(0, 1);
    site.status("/llms.txt", 403);
    assertThat(List.of(check(), check("--fail-on", "warning", "--min-score", "50")))
        .containsExactly(3, 3);
    site.status("/llms.txt", 404);
    assertThat(check()).isOne();
  }

  @Test
  void aSiteWhoseLinksGiveNoVerdictCouldNotBeChecked() {
    site.status("/api.md", 500).status("/guide.md", 500);
    assertThat(check("--min-score", "90")).isEqualTo(3);
  }

  @Test
  void anOptionalSignalDecidesOnlyWhenNamed() {
    site.text("/.well-known/api-catalog", "{\"linkset\": []}");
    assertThat(List.of(check("--fail-on", "warning"), check("--layers", "apiCatalog")))
        .containsExactly(0, 1);
  }

  @Test
  void improvePrintsTheFileAndWithFixWritesIt() throws IOException {
    String bare = Site.FILE.replace(": How to read a table", "");
    String improved =
        Site.FILE.replace("How to read a table", "Read down the column for your harbour.");
    site.text("/llms.txt", bare)
        .text("/guide.md", "# Guide\n\nRead down the column for your harbour.\n");
    Cli printed = Cli.check(site.url("/"), "--improve");
    assertThat(printed.out()).isEqualTo(improved);
    assertThat(printed.err()).contains("would score 100", "/guide.md");
    String file = file("llms.txt", bare.getBytes(UTF_8));
    assertThat(Cli.check(file, "--url", site.url("/"), "--improve", "--fix").out())
        .contains("Score 100");
    assertThat(Path.of(file)).hasContent(improved);
  }

  @Test
  void theHtmlReportStandsAloneAndASitesTextStaysText() {
    site.text("/llms.txt", Site.FILE.replace("Tide\n", "`<img src=x>`\n")).status("/api.md", 404);
    org.jsoup.nodes.Document html =
        org.jsoup.Jsoup.parse(Cli.check(site.url("/"), "--format", "html").out());
    assertThat(html.select("script, link, img, [src]")).isEmpty();
    assertThat(html.select("style").html()).contains(".dial");
    assertThat(html.select(".result h2, .first .headline").eachText())
        .containsExactly("<img src=x>", "A link is dead");
  }

  @Test
  void otherLayersDecideOnlyWhenNamed() {
    site.text("/.well-known/agent-card.json", "{}")
        .html("/", "<form toolname=a tooldescription=b></form>");
    assertThat(
            List.of(
                check(),
                check("--layers", "llmsTxt,a2a"),
                check("--layers", "webmcp"),
                check("--layers", "llmsTxt")))
        .containsExactly(0, 1, 3, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "check,Name a site",
    "check missing/llms.txt,does not exist",
    "check llms.txt,does not exist",
    "check .,is a directory",
    "check ftp://tide.test,Only http and https",
    "check - --links most,--links",
    "check - --ignore nothing,no rule",
    "check - --header secret,Name: value",
    "check - --header X-Key: secret,in quotes",
    "check - --heder=X-Key:secret,Unknown option",
    "check - --min-score 101,from 0 to 100",
    "check - --layers grpc,none of",
    "check - --allow-address here,not an IP address",
    "check http://127.0.0.1:1 --fix,needs a local file",
    "serve --port 70000,from 0 to 65535",
    "--bogus,Unknown option"
  })
  void aWrongCallGetsOneLineThatNamesTheCause(String arguments, String cause) {
    Cli run = run(arguments.split(" "));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(cause).doesNotContain("secret").hasLineCount(1);
  }

  @Test
  void oneBadInputDoesNotCostTheOthers() throws IOException {
    Cli run =
        run(
            "check",
            "--links",
            "none",
            "--format",
            "json",
            file("a.png", new byte[100]),
            file("llms.txt", Site.FILE.getBytes(UTF_8)),
            site.url("/"));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("is a binary file").hasLineCount(1);
    assertThat(run.out().lines().map(line -> Json.parse(line).path("score").asInt()))
        .containsExactly(100, 100);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void fixKeepsTheEncodingTheLineEndingsAndThePermissions(String name) throws IOException {
    Charset charset = Charset.forName(name);
    Path file =
        Path.of(file("real.txt", ("\uFEFF" + FAULTY.replace("\n", "\r\n")).getBytes(charset)));
    var permissions = java.nio.file.attribute.PosixFilePermissions.fromString("rw-r-----");
    Path link =
        Files.createSymbolicLink(
            folder.resolve("llms.txt"), Files.setPosixFilePermissions(file, permissions));
    Cli run = run("check", link.toString(), "--fix", "--url", site.url("/"));
    assertThat(List.of(run.exit(), run.err().strip()))
        .containsExactly(0, link + ": fixed title-missing");
    assertThat(file)
        .hasBinaryContent(("\uFEFF" + Site.FILE.replace("\n", "\r\n")).getBytes(charset));
    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(permissions);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("real.txt", "llms.txt");
  }

  @Test
  void fixOfStandardInputIsAFilter() {
    input = FAULTY;
    assertThat(run("check", "-", "--fix", "--links", "none").out()).isEqualTo(Site.FILE);
  }

  @Test
  void colourIsOnlyForATerminal() {
    input = FAULTY;
    assertThat(run("check", "-", "--links", "none").out())
        .startsWith("stdin:1:1: error: ")
        .doesNotContain("\033");
    isTerminal = true;
    assertThat(run("check", "-", "--links", "none").out()).contains("\033[1;31merror:");
    // Standard error may go to a log while standard output is a terminal.
    assertThat(run("check", "-", "--links", "none", "--improve").err())
        .contains("error: ")
        .doesNotContain("\033");
  }

  @Test
  void aProtectedPreviewAndProgressOnALongRun() {
    site.on(
        "/llms.txt",
        exchange ->
            Site.after(
                    Duration.ofMillis(3500),
                    Site.reply(
                        "key".equals(exchange.getRequestHeaders().getFirst("X-Key")) ? 200 : 401,
                        Site.TEXT,
                        Site.FILE))
                .handle(exchange));
    Cli run = run("check", site.url("/"), "--header", "X-Key: key");
    assertThat(run.exit()).isZero();
    assertThat(run.err()).contains("requests after 3 s");
  }

  @Test
  void starterHelpAndVersion() {
    site.html("/a", Site.page("One", ""))
        .html("/b", Site.page("Two", ""))
        .text("/sitemap.xml", site.url("/a\n") + site.url("/b"));
    assertThat(run("starter", site.url("/")).out()).startsWith("# Tide\n").contains("- [Two](");
    assertThat(run("check", "--help").out()).contains("--fail-on", "Exit codes");
    assertThat(run("--version").out())
        .isEqualToIgnoringNewLines("llms.txt Validator " + Product.VERSION);
  }
}
