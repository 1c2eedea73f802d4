package llmstxt.validator.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Outside programs. A test that needs a missing one is skipped and says so, but fails in CI. */
public final class Programs {
  /** The checkout. */
  public static final Path ROOT =
      Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent)
          .filter(folder -> Files.exists(folder.resolve("samconfig.toml")))
          .findFirst()
          .orElseThrow();

  /** For every JVM that a test starts, so that it sends no DNS query. */
  public static final String NO_DNS = "-Djdk.net.hosts.file=" + ROOT.resolve("testkit/hosts");

  private static final Duration PATIENCE = Duration.ofMinutes(10);

  /** How a program ended. */
  public record Result(int exit, String output) {}

  private Programs() {}

  /** The program that the variable of its name in capitals names, or else the one on the PATH. */
  public static Path require(String name) {
    String variable = name.toUpperCase(Locale.ROOT).replace('-', '_');
    Optional<Path> found =
        Stream.concat(
                Stream.ofNullable(System.getenv(variable)).map(Path::of),
                Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                    .map(folder -> Path.of(folder, name)))
            .filter(Files::isExecutable)
            .findFirst();
    assume(found.isPresent(), name + " is not on the PATH, and " + variable + " does not name it");
    return found.orElseThrow();
  }

  public static void assume(boolean condition, String otherwise) {
    if (!condition && System.getenv("CI") != null) {
      throw new AssertionError("No test may skip in CI, but " + otherwise);
    }
    if (!condition) {
      System.err.println("Skipped: " + otherwise);
    }
    Assumptions.assumeTrue(condition, otherwise);
  }

  /** Node, with the packages of package-lock.json installed. */
  public static synchronized Path node() throws IOException, InterruptedException {
    Path node = require("node");
    Path installed = ROOT.resolve("node_modules/.package-lock.json");
    if (Files.notExists(installed)
        || Files.getLastModifiedTime(installed)
                .compareTo(Files.getLastModifiedTime(ROOT.resolve("package-lock.json")))
            < 0) {
      Result install =
          run(
              new ProcessBuilder(
                      require("npm").toString(), "ci", "--ignore-scripts", "--omit=optional")
                  .directory(ROOT.toFile()));
      if (install.exit() != 0) {
        throw new IOException("npm ci failed:\n" + install.output());
      }
    }
    return node;
  }

  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** Runs a program to its end, with both of its outputs together. */
  public static Result run(ProcessBuilder program) throws IOException, InterruptedException {
    Path log = Files.createTempFile("program", ".log");
    Process process = program.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      return new Result(
          process.waitFor(PATIENCE.toSeconds(), SECONDS) ? process.exitValue() : -1,
          new String(Files.readAllBytes(log), UTF_8));
    } finally {
      stop(process);
      Files.delete(log);
    }
  }

  /** The first line that a server prints, which says where it listens. */
  public static String firstLine(Process server) throws IOException {
    return requireNonNull(server.inputReader(UTF_8).readLine(), "The server ended without a word");
  }

  public static void stop(Process process) {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }
}
