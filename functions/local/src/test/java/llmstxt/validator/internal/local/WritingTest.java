package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the command line writes, the owner loses nothing. */
class WritingTest {
  private static final String BARE = Site.FILE.replace(": How to read a table", "");

  @AutoClose
  private final Site site =
      new Site()
          .withDocs()
          .text("/llms.txt", BARE)
          .text("/guide.md", "# Guide\n\nRead down the column for your harbour.\n");

  @TempDir private Path root;

  @ParameterizedTest
  @CsvSource({
    "--output=text=@/draft.txt,is read by this call",
    "--output=json=@/./dist/../draft.txt,is read by this call",
    "--write-baseline=@/link.json,is read by this call",
    "--write-baseline=@/other/llms.txt,named like an llms.txt",
    "--output=text=@/other/llms-fr.txt,named like an llms.txt",
    "--output=html=@/dist/index.html,part of the folder",
    "--output=json=@/s.toml,is read by this call",
    "--baseline=@/b.json --output=json=@/b.json,is read by this call",
    "--output=json=@/new --output=text=@/new,two outputs",
    "--output=json=@/missing/r.json,its folder does not exist",
    "--write-baseline=@/dist,is a directory",
    "--write=@/new,--write takes --improve"
  })
  void aTargetThatWouldCostAFileIsRefusedBeforeAnyRequest(String flags, String cause)
      throws IOException {
    Map<String, String> files =
        Map.of(
            "draft.txt", BARE,
            "dist/llms.txt", BARE,
            "dist/index.html", Site.page("Tide", ""),
            "other/llms.txt", BARE,
            "other/llms-fr.txt", BARE,
            "s.toml", "",
            "b.json", "{\"format\": 1, \"faults\": []}");
    for (Map.Entry<String, String> file : files.entrySet()) {
      Cli.write(root.resolve(file.getKey()), file.getValue());
    }
    Files.createSymbolicLink(root.resolve("link.json"), root.resolve("draft.txt"));
    Cli run =
        Cli.check(
            (Object[])
                ("@/draft.txt @/dist --config=@/s.toml --url=" + site.url("/ ") + flags)
                    .replace("@", root.toString())
                    .split(" "));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(cause).hasLineCount(1);
    assertThat(site.requests()).isEmpty();
    files.forEach((name, text) -> assertThat(root.resolve(name)).hasContent(text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "markdown", "sarif", "html", "csv", "github"})
  void aReportInsideTheCheckedFolderReplacesItsOwnEarlierSelf(String format) throws IOException {
    Cli.write(root.resolve("llms.txt"), BARE);
    for (int run = 0; run < 2; run++) {
      assertThat(
              Cli.check(
                      root,
                      "--url=https://tide.invalid/",
                      "--offline",
                      "--output=" + format + "=" + root.resolve("report"),
                      "--write-baseline=" + root.resolve("known.json"))
                  .exit())
          .isZero();
    }
    assertThat(root.toFile().list()).containsExactlyInAnyOrder("llms.txt", "report", "known.json");
  }

  @Test
  void writeGivesTheWholeImprovedFileOrLeavesTheOldOne() throws IOException {
    Path file = Cli.write(root.resolve("llms.txt"), "# Earlier\n");
    assertThat(Cli.check(site.url("/"), "--improve", "--write", file).exit()).isZero();
    String written = Files.readString(file);
    assertThat(written).contains("(/guide.md): Read down the column for your harbour.");
    for (String path : List.of("/guide.md /api.md", "/llms.txt")) {
      Stream.of(path.split(" ")).forEach(failing -> site.status(failing, 500));
      Cli run = Cli.check(site.url("/"), "--improve", "--write", file);
      assertThat(run.exit()).isEqualTo(3);
      assertThat(run.err()).contains("was not written");
      assertThat(file).hasContent(written);
    }
  }

  @Test
  void writeReplacesNoPageOfTheFolder() throws IOException {
    Cli.write(root.resolve("llms.txt"), BARE);
    Path page = Cli.write(root.resolve("index.html"), "<h1>Tide</h1>");
    assertThat(Cli.check(root, "--url", site.url("/"), "--improve", "--write", page).exit())
        .isEqualTo(2);
    assertThat(page).hasContent("<h1>Tide</h1>");
  }

  @Test
  void aStarterThatCannotBeBuiltLeavesTheFile() throws IOException {
    Path file = Cli.write(root.resolve("llms.txt"), "# Earlier\n");
    String[] call = {"starter", site.url("/"), "--write", file.toString()};
    assertThat(Cli.run("", false, call).exit()).isOne();
    assertThat(file).hasContent("# Earlier\n");
    site.html("/a", Site.page("One", ""))
        .html("/b", Site.page("Two", ""))
        .text("/sitemap.xml", site.url("/a\n") + site.url("/b"));
    assertThat(Cli.run("", false, call).exit()).isZero();
    assertThat(file).content().contains("- [Two](");
  }

  @Test
  void anEditThatIsSavedDuringTheCheckSurvives() throws IOException {
    Path file = Cli.write(root.resolve("llms.txt"), BARE);
    site.on(
        "/api.md",
        exchange -> {
          Files.writeString(file, BARE + "\n## Later\n");
          Site.reply(200, Site.MARKDOWN, "# API").handle(exchange);
        });
    Cli run = Cli.check(file, "--url", site.url("/"), "--improve", "--fix");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("changed by another program");
    assertThat(file).hasContent(BARE + "\n## Later\n");
    assertThat(root.toFile().list()).containsExactly("llms.txt");
  }

  @Test
  void aCallThatGaveNoReportLeavesTheEarlierOne() throws IOException {
    Path report = Cli.write(root.resolve("report.json"), "earlier");
    assertThat(Cli.check(root.resolve("llms.txt"), "--output", "json=" + report).exit())
        .isEqualTo(2);
    assertThat(report).hasContent("earlier");
  }

  @Test
  void aFullDiskUnderStandardOutputIsNoSuccess() {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int next) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    Console console =
        new Console(
            InputStream.nullInputStream(),
            new PrintStream(full, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            false,
            Map.of());
    assertThat(Main.run(console, "check", site.url("/"), "--improve")).isEqualTo(2);
    assertThat(err.toString(UTF_8)).contains("Standard output is incomplete");
  }

  @Test
  void aCheckThatWasCutShortWritesNoBaselineWhateverItFound() throws IOException {
    Path known = Cli.write(root.resolve("known.json"), "kept");
    site.text("/llms.txt", Site.fileOf(Stream.of("/gone.md", "/guide.md", "/api.md")))
        .status("/guide.md", 403)
        .status("/api.md", 403);
    assertThat(
            Stream.of("0", "100")
                .map(
                    least ->
                        Cli.check(site.url("/"), "--write-baseline", known, "--min-score", least)
                            .exit()))
        .containsExactly(3, 1);
    assertThat(known).hasContent("kept");
  }
}
