package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;

/** What a command has of its surroundings. */
record Console(
    InputStream in,
    PrintStream out,
    PrintStream err,
    boolean colour,
    Map<String, String> environment) {
  /** Always UTF-8, since a report is often redirected to a file. */
  static Console system() {
    return new Console(
        System.in,
        new PrintStream(System.out, true, UTF_8),
        new PrintStream(System.err, true, UTF_8),
        picocli.CommandLine.Help.Ansi.AUTO.enabled(),
        System.getenv());
  }

  /** One line on standard error. */
  void say(String line) {
    err.println(Texts.clean(line, Limits.URL_LENGTH));
  }

  Exit complain(Exit exit, @Nullable String cause) {
    say("error: " + cause);
    return exit;
  }
}
