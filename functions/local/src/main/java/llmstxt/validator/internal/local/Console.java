package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.CiLog;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * What a command has of its surroundings.
 *
 * @param isTerminal whether standard output is one
 */
record Console(
    InputStream in,
    PrintStream out,
    PrintStream err,
    boolean isTerminal,
    Map<String, String> environment) {
  private static final int FILE_TYPE = 0xF000;
  private static final int CHARACTER_DEVICE = 0x2000;

  /** Always UTF-8, since a report is often redirected to a file. */
  static Console system() {
    return new Console(
        System.in,
        new PrintStream(System.out, true, UTF_8),
        new PrintStream(System.err, true, UTF_8),
        writesToTerminal(),
        System.getenv());
  }

  /** The JDK's own test says no as soon as standard input is a pipe. */
  private static boolean writesToTerminal() {
    try {
      return ((int) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE)
          == CHARACTER_DEVICE;
    } catch (IOException | UnsupportedOperationException e) {
      return picocli.CommandLine.Help.Ansi.AUTO.enabled();
    }
  }

  boolean colour() {
    return isTerminal
        && !environment.containsKey("NO_COLOR")
        && !"dumb".equals(environment.get("TERM"))
        && (File.separatorChar == '/' || picocli.CommandLine.Help.Ansi.AUTO.enabled());
  }

  /** An llms.txt on standard output. Only a file or a pipe gets its control characters. */
  void printFile(byte[] file) {
    if (isTerminal) {
      new String(file, UTF_8).lines().map(Texts::inert).forEach(out::println);
    } else {
      out.writeBytes(file);
    }
  }

  /** One line on standard error. */
  void say(String line) {
    err.println(CiLog.text(Texts.clean(line, Limits.URL_LENGTH)));
  }

  Exit complain(Exit exit, @Nullable String cause) {
    say("error: " + cause);
    return exit;
  }
}
