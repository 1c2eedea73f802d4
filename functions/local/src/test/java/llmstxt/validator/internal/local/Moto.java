package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.testkit.Programs;

/** moto's server of AWS's protocols, on loopback. */
final class Moto implements AutoCloseable {
  private final Process process =
      new ProcessBuilder(Programs.require("moto_server").toString(), "-H", "127.0.0.1", "-p", "0")
          .redirectErrorStream(true)
          .start();
  private final String endpoint;

  Moto() throws IOException {
    endpoint =
        process
            .inputReader(UTF_8)
            .lines()
            .filter(line -> line.contains("Running on"))
            .findFirst()
            .orElseThrow()
            .replaceFirst(".*(http://[\\d.:]+).*", "$1");
    Workers.run(() -> process.inputReader(UTF_8).lines().forEach(line -> {}));
  }

  String endpoint() {
    return endpoint;
  }

  @Override
  public void close() {
    Programs.stop(process);
  }
}
