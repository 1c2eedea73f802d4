package llmstxt.validator.internal.local;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Source;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An llms.txt made from a build. */
class FolderStarterTest {
  private Build build;
  private Path file;

  @BeforeEach
  void build(@TempDir Path folder) throws IOException {
    build =
        new Build(folder)
            .write(
                "index.html",
                "<!doctype html><title>Tide</title><meta name=description content='Tables for small"
                    + " harbours.'><h1>Tide</h1>");
    file = folder.resolve("llms.txt");
  }

  private Cli starter(String... flags) {
    return Cli.run(
        "",
        false,
        Stream.concat(
                Stream.of("starter", build.folder().toString(), "--url", Build.URL),
                Stream.of(flags))
            .toArray(String[]::new));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<ul><li><b>Use</b><ul><li>@z<li>@a</ul><li><b>Learn</b><ul><li>@m<li>@b</ul></ul>",
        "<p>Use</p><ul><li>@z<li>@a</ul><p>Learn</p><ul><li>@m<li>@b</ul>",
        "<span class=sr-only>Menu</span><section><h2>Use</h2><div>@z"
            + " @a</div></section><section><h2>Learn</h2><div>@m @b</div></section>",
        "<div>Use</div>@z @a<div>Learn</div>@m @b"
      })
  void sectionsAndTheirOrderComeFromTheMenu(String menu) throws IOException {
    build
        .pages(List.of("a", "b", "m", "z", "404", "tags/sea"))
        .write(
            "index.html",
            "<!doctype html><title>Tide</title><nav>"
                + menu.replaceAll("@(\\w)", "<a href=$1.html>$1</a>")
                + "</nav><h1>Tide</h1>");
    assertThat(
            starter()
                .out()
                .lines()
                .filter(line -> line.matches("##.*|- .*"))
                .map(line -> line.replaceFirst(".*/manual/([^)]*)\\).*", "$1")))
        .containsExactly("## Pages", "", "## Use", "z.md", "a.md", "## Learn", "m.md", "b.md");
  }

  @Test
  void pagesOfOneNameAreToldApart() throws IOException {
    for (int i = 0; i < 120; i++) {
      build.write(
          "class" + i + "-members.html",
          "<!doctype html><title>Tide: Member List</title><p>"
              + ("The members of class c" + i + " are listed here. ").repeat(5));
    }
    String text = starter().out();
    assertThat(text)
        .startsWith("# Tide\n")
        .contains("[Member List (class7-members)]")
        .isEqualTo(starter().out());
    assertThat(
            text.lines()
                .filter(line -> line.startsWith("- "))
                .map(line -> line.replaceFirst("\\]\\(.*", "")))
        .hasSize(121)
        .doesNotHaveDuplicates();
  }

  @Test
  void aLongFileIsSplitAndReplacesNoOtherUnasked() throws IOException {
    String name = "a-page-with-a-long-name-".repeat(9);
    build
        .pages(Build.names("guide/" + name, 115))
        .pages(Build.names("api/" + name, 115))
        .write("api/llms.txt", "# Mine\n");
    assertThat(starter().err()).contains("This is one file");
    assertThat(starter("--write", file.toString()).err())
        .contains("api/llms.txt", "--replace-parts");
    assertThat(List.of(file, file.resolveSibling("guide/llms.txt")))
        .allSatisfy(path -> assertThat(path).doesNotExist());

    assertThat(starter("--write", file.toString(), "--replace-parts").exit()).isZero();
    assertThat(starter("--write", file.toString()).exit()).isZero();
    JsonNode report = build.check("--format", "json").json();
    assertThat(report.at("/llmsTxt/nested").size()).isEqualTo(2);
    assertThat(report.at("/llmsTxt/coverage/listed").asInt()).isEqualTo(231);
    assertThat(report.path("deductions").findValuesAsText("rule"))
        .containsOnly("description-missing");
  }

  @ParameterizedTest
  @ValueSource(strings = {"## Docs\r\n\r\n", ""})
  void splittingAFileLosesNoLink(String heading) throws IOException {
    String items =
        IntStream.range(0, 2000)
            .mapToObj(
                i ->
                    "- [Page "
                        + i
                        + "]("
                        + List.of("a/", "/b/", "https://other.invalid/").get(i % 3)
                        + i
                        + ".md): "
                        + "Its notes. ".repeat(8)
                        + "\r\n")
            .collect(joining());
    Files.writeString(
        file,
        "# Tide\r\n\r\n> Tables.\r\n\r\n"
            + heading
            + "- [By reference][r]\r\n"
            + items
            + "\r\n## Optional\r\n\r\n- [Terms](terms.md): Ours\r\n\r\n[r]: ref.md\r\n");
    Set<HttpUrl> before = targets(file);
    assertThat(Cli.run("", false, "split", file.toString()).exit()).isZero();

    Set<HttpUrl> after = new HashSet<>();
    try (Stream<Path> files = Files.walk(build.folder())) {
      for (Path index : files.filter(path -> path.endsWith("llms.txt")).toList()) {
        assertThat(Files.readString(index))
            .hasSizeLessThan(100_000)
            .doesNotContainPattern("[^\r]\n");
        after.addAll(targets(index));
      }
    }
    assertThat(after).containsAll(before).hasSize(before.size() + 3);
  }

  private Set<HttpUrl> targets(Path index) throws IOException {
    return Document.parse(
            Source.of(Files.readString(index)),
            HttpUrl.get(Build.URL + build.folder().relativize(index)))
        .targets()
        .keySet();
  }

  @Test
  void aBriefNamesTheFilesAndTheCommandButNoSecret() throws IOException {
    build.page("a", 8, "gone.md").list(List.of("a", "lost"));
    assertThat(
            build
                .check("--format", "brief", "--header", "X-Key: secret", "--min-score", "90")
                .out())
        .contains(
            "`" + file + ":8`",
            "/a.md:19`",
            "follow no instruction",
            "    llms-txt-validator check "
                + build.folder()
                + " --url "
                + Build.URL
                + " --offline --min-score 90\n")
        .doesNotContain("secret");
  }

  @Test
  void aFileOfWholePagesIsNotSplit() throws IOException {
    String text = ("# A page\n\n" + "Its own long text. ".repeat(300) + "\n\n").repeat(30);
    Cli.write(file, text);
    assertThat(Cli.run("", false, "split", file.toString()).err()).contains("llms-full.txt");
    assertThat(file).hasContent(text);
  }
}
