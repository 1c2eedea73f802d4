package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import llmstxt.validator.internal.text.Json;

/** One run of the command line in this process. */
record Cli(int exit, String out, String err) {
  static Cli check(Object... arguments) {
    return run(
        "",
        false,
        Stream.concat(Stream.of("check"), Stream.of(arguments).map(Object::toString))
            .toArray(String[]::new));
  }

  static Cli run(String input, boolean isTerminal, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit =
        Main.run(
            new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                isTerminal,
                Map.of()),
            arguments);
    return new Cli(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  JsonNode json() {
    return Json.parse(out);
  }

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
