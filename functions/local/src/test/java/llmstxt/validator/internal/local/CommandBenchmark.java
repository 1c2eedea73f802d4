package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.Site;

/** The launcher's start, and built sites of two sizes. */
final class CommandBenchmark {
  static final String LAUNCHER =
      Path.of("target/dist/bin/llms-txt-validator").toAbsolutePath().toString();
  private static final String URL = "https://tide.invalid/";

  private CommandBenchmark() {}

  static void run(boolean withPeers) throws Exception {
    Path root = Files.createTempDirectory(Path.of("target"), "bench").toAbsolutePath();
    Path file = Cli.write(root.resolve("llms.txt"), Site.FILE);
    Programs.run(
        new ProcessBuilder(
            Programs.java() + "c",
            Cli.write(
                    root.resolve("Bare.java"),
                    "class Bare { public static void main(String[] a) {"
                        + " System.out.println(\"bare\"); } }")
                .toString()));
    double[] starts =
        Benchmarks.medians(
            2,
            15,
            says("Score 100", LAUNCHER, "check", file.toString(), "--url", URL, "--links", "none"),
            says("bare", Programs.java(), "-cp", root.toString(), "Bare"));
    Benchmarks.print(
        "The launcher checks one small file",
        "A bare JVM's start",
        starts[0],
        starts[1],
        "ms",
        "at most 8");

    Path small = build(root, 500);
    Path large = build(root, 5000);
    double[] times =
        Benchmarks.medians(
            1,
            3,
            says("5000 ok", LAUNCHER, "check", large.toString(), "--url", URL, "--offline"),
            says("500 ok", LAUNCHER, "check", small.toString(), "--url", URL, "--offline"));
    Benchmarks.print(
        "A built site of 5,000 pages", "One of 500", times[0], times[1], "ms", "at most 12");
    if (withPeers) {
      double[] peer =
          Benchmarks.medians(
              1,
              3,
              says(
                  "5000 OK",
                  Programs.require("lychee").toString(),
                  "--no-progress",
                  "--offline",
                  // It reads relative links only in a file that is named as Markdown.
                  Files.copy(large.resolve("llms.txt"), large.resolve("links.md")).toString()));
      Benchmarks.print(
          "The same 5,000 pages",
          "`lychee --offline`, which reads no page",
          times[0],
          peer[0],
          "ms",
          "none");
    }
  }

  /** Half of the pages are Markdown and half are HTML, of 8 KB each. */
  private static Path build(Path root, int pages) throws IOException {
    Path site = root.resolve("site" + pages);
    List<String> names =
        IntStream.range(0, pages)
            .mapToObj(i -> "s" + i % 50 + "/p" + i + (i % 2 == 0 ? ".md" : ".html"))
            .toList();
    for (String name : names) {
      Cli.write(
          site.resolve(name),
          name.endsWith(".md")
              ? "# " + name + "\n\n" + ("Words of " + name + ".\n").repeat(380)
              : Site.page(name, "") + ("<p>Words of " + name + ".").repeat(340));
    }
    Cli.write(site.resolve("llms.txt"), Site.fileOf(names.stream()));
    return site;
  }

  static Benchmarks.Work says(String expected, String... command) {
    ProcessBuilder program = new ProcessBuilder(command);
    program.environment().put("JDK_JAVA_OPTIONS", "-Xmx512m");
    return () -> assertThat(Programs.run(program).output()).contains(expected);
  }
}
