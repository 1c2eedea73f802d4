package llmstxt.validator.internal.answer;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Decoder;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.ContentType;

/** Tells what an answer's body is from the body itself, since labels are often wrong. */
public final class Bodies {
  private static final int SNIFFED = 2048;
  private static final int SHORT_TEXT = 1500;
  private static final Pattern PREAMBLE =
      Pattern.compile("\\G(?:[\\s\\uFEFF]++|<!--.*?-->|<\\?xml[^>]*+>)", Pattern.DOTALL);
  private static final Pattern DOCUMENT =
      Pattern.compile("<(?:!doctype\\s+html|html|head|body)[\\s>]", CASE_INSENSITIVE);
  private static final Pattern JSON_ERROR =
      Pattern.compile(
          "\\{.{0,200}\"(?:error|message|detail|status(?:Code)?|code)\"\\s*:\\s*(?:404|\"(?:\\w+"
              + " )?not[ _]found\\.?\").{0,300}",
          CASE_INSENSITIVE | Pattern.DOTALL);

  private Bodies() {}

  /** The start of the body as text, from the first thing that is not a comment or a blank. */
  public static String start(byte[] body) {
    Source source = Decoder.decode(Arrays.copyOf(body, Math.min(body.length, SNIFFED)), null, true);
    String text = source == null ? "\0" : source.text();
    Matcher preamble = PREAMBLE.matcher(text);
    int from = 0;
    while (preamble.find()) {
      from = preamble.end();
    }
    return text.substring(from);
  }

  public static boolean isBinary(String start) {
    return start.equals("\0");
  }

  public static boolean isHtml(Answer.Served answer) {
    return isHtml(start(answer.body()), answer.type());
  }

  /** Markdown may well open with a tag, so a fragment is HTML only when it is labelled so. */
  public static boolean isHtml(String start, ContentType type) {
    if (DOCUMENT.matcher(start).lookingAt()) {
      return true;
    }
    return type.isHtml()
        && !start.startsWith("#")
        && (start.startsWith("<") || DOCUMENT.matcher(start).find());
  }

  /** Whether a short text says only that there is nothing here. */
  public static boolean saysNotFound(String start, int size) {
    if (size > SHORT_TEXT) {
      return false;
    }
    String firstLine = start.lines().findFirst().orElse("");
    return JSON_ERROR.matcher(start).matches()
        || NotFound.isTitle(firstLine.replaceFirst("^#+", ""));
  }
}
