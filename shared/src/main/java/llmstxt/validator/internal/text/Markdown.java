package llmstxt.validator.internal.text;

import static java.util.stream.Collectors.joining;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Small operations on Markdown. Most keep a stranger's text from becoming markup. */
public final class Markdown {
  private static final Pattern MARKUP =
      Pattern.compile(
          "[\\\\`*\\[\\]<>|~$]|&(?=#?\\w+;)|(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])|^[#+=-]|#$");

  private static final Pattern FRONT_MATTER =
      Pattern.compile("\\A(---|\\+\\+\\+)\\h*+\\R.{0,4000}?\\R\\1\\h*+(?:\\R|\\z)", Pattern.DOTALL);

  private Markdown() {}

  /** The block of YAML or TOML with which the text starts, with its fences; or "". */
  public static String frontMatter(String text) {
    Matcher block = FRONT_MATTER.matcher(text);
    return block.lookingAt() ? block.group() : "";
  }

  public static String withoutFrontMatter(String text) {
    return text.substring(frontMatter(text).length());
  }

  /** The text, to stand inside a line. */
  public static String escape(String text) {
    return MARKUP.matcher(text).replaceAll("\\\\$0").replaceFirst("^(\\d+)([.)] )", "$1\\\\$2");
  }

  /** The text as a code span, in which a code host also makes no link and mentions nobody. */
  public static String code(String text) {
    return text.isBlank() ? "\"\"" : "`" + text.replace('`', '\'') + "`";
  }

  /** One of our sentences. What it quotes is a stranger's, and becomes code. */
  public static String sentence(String message) {
    String[] parts = message.split("\"", -1);
    return IntStream.range(0, parts.length)
        .mapToObj(i -> i % 2 == 1 ? code(parts[i]) : escape(parts[i]))
        .collect(joining());
  }

  /**
   * The text, to stand inside a line of an llms.txt, which is read as it is. Only CommonMark's own
   * markup is escaped.
   */
  public static String escapeInFile(String text) {
    return escape(text).replaceAll("\\\\([$|~>])|(\\\\.)", "$1$2");
  }
}
