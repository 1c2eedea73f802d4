package llmstxt.validator.internal.page;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Texts;

/** Sniffs a response body, since Content-Type is often wrong. */
public final class Bodies {
  private static final int SNIFFED = 2048;

  private static final Pattern PREAMBLE =
      Pattern.compile("\\G(?:[\\s\\uFEFF]++|<!--.*?-->|<\\?xml[^>]*+>)", Pattern.DOTALL);
  private static final Pattern DOCUMENT =
      Pattern.compile("<(?:!doctype\\s+html|html|head|body)[\\s>]", CASE_INSENSITIVE);

  private Bodies() {}

  /** The start of the body as text, from the first thing that is not a comment or a blank. */
  public static String start(byte[] body) {
    return start(text(Arrays.copyOf(body, Math.min(body.length, SNIFFED))));
  }

  public static String start(String whole) {
    String text = Texts.head(whole, SNIFFED);
    Matcher preamble = PREAMBLE.matcher(text);
    int from = 0;
    while (preamble.find()) {
      from = preamble.end();
    }
    return text.substring(from);
  }

  /** The body as UTF-8, or as what its byte-order mark names. */
  public static String text(byte[] body) {
    try {
      return okhttp3.ResponseBody.create(body, null).string();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static boolean isHtml(Answer.Served answer) {
    return isHtml(start(answer.body()), answer.type());
  }

  /** Markdown may start with a tag, so an HTML fragment counts only with an HTML Content-Type. */
  public static boolean isHtml(String start, ContentType type) {
    if (DOCUMENT.matcher(start).lookingAt()) {
      return true;
    }
    return type.isHtml()
        && !start.startsWith("#")
        && (start.startsWith("<") || DOCUMENT.matcher(start).find());
  }
}
