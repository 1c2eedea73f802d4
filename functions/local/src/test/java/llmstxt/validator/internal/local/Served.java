package llmstxt.validator.internal.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import llmstxt.validator.testkit.Programs;

/** The packaged jar's {@code serve}, copied out of the checkout, in a heap of 512 MB. */
final class Served implements AutoCloseable {
  private final Process process;
  private final String url;

  /** With a JVM that reaches its speed sooner, for tests that time nothing. */
  static Served quickly(Path folder) throws IOException {
    return new Served(folder, "-XX:TieredStopAtLevel=1");
  }

  Served(Path folder, String... jvmFlags) throws IOException {
    Files.copy(
        Programs.ROOT.resolve("functions/local/target/llms-txt-validator.jar"),
        folder.resolve("a copy.jar"));
    List<String> command = new ArrayList<>(List.of(Programs.java(), Programs.NO_DNS, "-Xmx512m"));
    command.addAll(List.of(jvmFlags));
    command.addAll(
        List.of("-jar", "a copy.jar", "serve", "--port", "0", "--allow-address", "127.0.0.1"));
    process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(folder.resolve("serve.log").toFile())
            .start();
    url = Programs.firstLine(process).replaceFirst(".* ", "");
  }

  String url() {
    return url;
  }

  long pid() {
    return process.pid();
  }

  @Override
  public void close() {
    Programs.stop(process);
  }
}
