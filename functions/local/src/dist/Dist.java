import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Builds target/dist from the jar: a launcher, and a trimmed Java runtime that holds the program.
 * It packs that as an archive, and as npm packages.
 *
 * <p>The program is linked in as a module, because class-data sharing accepts a jar only at the
 * path where the archive was made.
 */
public final class Dist {
  private static final String MAIN = "llmstxt.validator/llmstxt.validator.internal.local.Main";

  /** A check is over before the optimising compiler pays off. */
  private static final String FLAGS = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";

  private static final String NAME = "llms-txt-validator";

  /** As Node names them. The workflow archives.yml builds each. */
  private static final List<String> PLATFORMS =
      List.of("linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64");

  private Dist() {}

  /** The arguments are the folder of the module "local", and the product's version. */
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
    packForNpm(sources, target, system, arguments[1]);
  }

  /** One package for this platform, and a main one that depends on that of each platform. */
  private static void packForNpm(Path sources, Path target, String system, String version)
      throws IOException, InterruptedException {
    String os = Map.of("mac", "darwin", "windows", "win32").getOrDefault(system, system);
    String arch = System.getProperty("os.arch");
    String cpu =
        Map.of("amd64", "x64", "x86_64", "x64", "aarch64", "arm64").getOrDefault(arch, arch);
    Path npm = empty(target.resolve("npm"));
    Path dist = target.resolve("dist");
    Path contents = npm.resolve("package");

    // npm leaves symbolic links out, so their targets are copied.
    try (Stream<Path> files = Files.walk(dist)) {
      for (Path file : files.toList()) {
        Files.copy(file, contents.resolve(dist.relativize(file).toString()));
      }
    }
    pack(
        contents,
        NAME + "-" + os + "-" + cpu,
        version,
        """
        "description": "The program and its Java runtime for one platform. Install llms-txt-validator instead.",
          "os": ["%s"],
          "cpu": ["%s"],%s
          "preferUnplugged": true\
        """
            .formatted(os, cpu, os.equals("linux") ? "\n  \"libc\": [\"glibc\"]," : ""));

    Files.createDirectory(contents);
    Files.copy(sources.resolve("npm-launcher.js"), contents.resolve("launcher.js"));
    Files.copy(dist.resolve("LICENSE"), contents.resolve("LICENSE"));
    Files.copy(sources.resolve("../../../../README.md"), contents.resolve("README.md"));
    pack(
        contents,
        NAME,
        version,
        """
        "description": "Tells what an AI agent gets from a site's llms.txt, and what to fix.",
          "type": "module",
          "bin": {"llms-txt-validator": "launcher.js"},
          "engines": {"node": ">=18"},
          "optionalDependencies": {%s}\
        """
            .formatted(
                PLATFORMS.stream()
                    .map(platform -> "\"%s-%s\": \"%s\"".formatted(NAME, platform, version))
                    .collect(joining(", "))));
  }

  private static void pack(Path contents, String name, String version, String fields)
      throws IOException, InterruptedException {
    Files.writeString(
        contents.resolve("package.json"),
        "{\n  \"name\": \"%s\",\n  \"version\": \"%s\",\n  \"license\": \"MIT\",\n  %s\n}\n"
            .formatted(name, version, fields));
    run(contents.resolve(".."), "tar", "-czf", name + "-" + version + ".tgz", "package");
    delete(contents);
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
