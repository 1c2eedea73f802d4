package llmstxt.validator.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads the lists in the resource folder {@code words}. Each line of one is a regular expression,
 * or a comment that starts with "#".
 *
 * <p>No list covers every language, and each has words that sound pages use too. So a match may
 * acquit, ask for a control request or give a tip. It never convicts alone.
 */
public final class WordList {
  private WordList() {}

  /** A pattern that matches any line of the list, in any letter case. */
  public static Pattern named(String name) {
    return Pattern.compile("(?:" + String.join("|", lines(name)) + ")", CASE_INSENSITIVE);
  }

  /** The lines as they stand, for a list that holds plain text in place of regular expressions. */
  public static List<String> lines(String name) {
    String resource = "/llmstxt/validator/words/" + name + ".txt";
    try (InputStream in = requireNonNull(WordList.class.getResourceAsStream(resource), resource)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
