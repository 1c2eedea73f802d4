import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Builds target/dist from the jar, and packs it: a launcher, and a trimmed Java runtime that holds
 * the program.
 *
 * <p>The program is linked in as a module, because class-data sharing accepts a jar only at the
 * path where the archive was made.
 */
public final class Dist {
  private static final String MAIN = "llmstxt.validator/llmstxt.validator.internal.local.Main";

  /** A check is over before the optimising compiler pays off. */
  private static final String FLAGS = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";

  private Dist() {}

  /** The argument is the folder of the module "local". */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path module = Path.of(arguments[0]);
    Path sources = module.resolve("src/dist");
    Path target = module.resolve("target");
    Path work = empty(target.resolve("dist-work"));
    Path dist = empty(target.resolve("dist"));
    Path runtime = dist.resolve("runtime");

    Path jar = Files.copy(target.resolve("llms-txt-validator.jar"), work.resolve("module.jar"));
    tool(
        "javac",
        "-d",
        work,
        "--patch-module",
        "llmstxt.validator=" + jar,
        sources.resolve("module-info.java"));
    // The jar's list of services names those of the AWS SDK too, which the command line never uses.
    try (var files = java.nio.file.FileSystems.newFileSystem(jar)) {
      Files.copy(work.resolve("module-info.class"), files.getPath("module-info.class"));
      delete(files.getPath("META-INF/services"));
      // These are for later Java releases, and the jar does not use them either.
      delete(files.getPath("META-INF/versions"));
    }
    tool(
        "jlink",
        "--module-path",
        jar,
        "--add-modules",
        // Only Windows has the module that reads its certificate store.
        ModuleFinder.ofSystem().find("jdk.crypto.mscapi").isPresent()
            ? "llmstxt.validator,jdk.crypto.mscapi"
            : "llmstxt.validator",
        "--output",
        runtime,
        "--strip-java-debug-attributes",
        "--no-header-files",
        "--no-man-pages",
        "--add-options= " + FLAGS);

    Path java = runtime.resolve("bin/java");
    Path classes = work.resolve("classes.txt");
    run(
        work,
        java,
        "-XX:DumpLoadedClassList=" + classes,
        "-m",
        MAIN,
        "check",
        rehearsalSite(work),
        "--url",
        "https://example.com/",
        "--offline",
        "--links",
        "all",
        "--output",
        "json=report.json");
    run(work, java, "-Xshare:dump", "-XX:SharedClassListFile=" + classes, "-m", MAIN);

    Path bin = Files.createDirectory(dist.resolve("bin"));
    for (String launcher : new String[] {"llms-txt-validator", "llms-txt-validator.cmd"}) {
      Files.copy(sources.resolve(launcher), bin.resolve(launcher))
          .toFile()
          .setExecutable(true, false);
    }
    Files.copy(module.resolve("../../LICENSE"), dist.resolve("LICENSE"));
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).split(" ", 2)[0];
    run(
        target,
        "tar",
        "-czf",
        "llms-txt-validator-" + system + "-" + System.getProperty("os.arch") + ".tar.gz",
        "-C",
        "dist",
        "bin",
        "runtime",
        "LICENSE");
  }

  /** A check of this site loads the classes that the archive is to hold. */
  private static Path rehearsalSite(Path work) throws IOException {
    Path site = Files.createDirectory(work.resolve("site"));
    Files.writeString(work.resolve("llms-txt-validator.toml"), "min-score = 1\n");
    Files.writeString(
        site.resolve("llms.txt"),
        "# Tide\n\n"
            + "## Docs\n\n"
            + "- [Guide](/guide.md) - How to\n"
            + "- [Home](/)\n"
            + "- [Other](https://example.org/): Elsewhere\n");
    Files.writeString(
        site.resolve("guide.md"),
        "---\ntitle: Guide\n---\n# Guide\n\nRead down the column of the table.\n");
    Files.writeString(
        site.resolve("index.html"),
        "<!doctype html><title>Tide</title><p>Tide tables for small harbours.");
    Files.writeString(site.resolve("robots.txt"), "User-agent: *\nAllow: /\n");
    return site;
  }

  private static Path empty(Path folder) throws IOException {
    if (Files.exists(folder)) {
      delete(folder);
    }
    return Files.createDirectories(folder);
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        if (file.getFileSystem().equals(java.nio.file.FileSystems.getDefault())) {
          // Windows deletes no file that is read-only, as the class-data archive is.
          file.toFile().setWritable(true);
        }
        Files.delete(file);
      }
    }
  }

  private static void tool(String name, Object... arguments) throws IOException {
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    if (ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words) != 0) {
      throw new IOException(name + " failed");
    }
  }

  private static void run(Path folder, Object... command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    byte[] output = process.getInputStream().readAllBytes();
    if (process.waitFor() != 0) {
      System.err.writeBytes(output);
      throw new IOException(command[0] + " failed");
    }
  }
}
