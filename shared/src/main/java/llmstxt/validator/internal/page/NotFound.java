package llmstxt.validator.internal.page;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.regex.Pattern;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.internal.text.WordList;
import okhttp3.HttpUrl;

/** Recognises the words with which a page may say that it does not exist. They are only hints. */
public final class NotFound {
  /** The most letters that a bare error message has, apart from its title. */
  static final int MESSAGE_LETTERS = 30;

  private static final Pattern SEPARATOR = Pattern.compile("\\s[-–—·•»/]\\s|[|:]");
  private static final Pattern FILLER =
      Pattern.compile("\\b" + WordList.named("not-found-fillers") + "\\b|[\\p{Punct}’¡…]");
  private static final Pattern PHRASE =
      Pattern.compile("(?:404 ?)?" + WordList.named("not-found") + "?(?: ?404)?");
  private static final Pattern HINT = WordList.named("not-found-hints");
  private static final Pattern SUBJECT = Pattern.compile("404|not[-_ ]?found", CASE_INSENSITIVE);
  private static final Pattern JSON_ERROR =
      Pattern.compile(
          "\\{.{0,200}\"(?:error|message|detail|status(?:Code)?|code)\"\\s*:\\s*(?:404|\"(?:\\w+"
              + " )?not[ _]found\\.?\").{0,300}",
          CASE_INSENSITIVE | Pattern.DOTALL);

  private NotFound() {}

  /**
   * Whether the text has error words, or repeats the requested path as error pages in any language
   * do. Many working pages match too.
   */
  static boolean isHintedIn(String text, HttpUrl asked) {
    return HINT.matcher(text).find() || text.contains(asked.encodedPath());
  }

  /** Whether a whole part of a title says "not found". "How to fix a 404" does not. */
  static boolean isTitle(String title) {
    return SEPARATOR
        .splitAsStream(Texts.lower(Texts.head(title, Limits.TEXT_LENGTH)))
        .map(part -> Texts.clean(FILLER.matcher(part).replaceAll("")))
        .anyMatch(part -> !part.isEmpty() && PHRASE.matcher(part).matches());
  }

  static boolean isJsonError(String text) {
    return JSON_ERROR.matcher(text).matches();
  }

  /** Whether the URL's path itself mentions "404" or "not found". */
  public static boolean isSubjectOf(HttpUrl url) {
    return SUBJECT.matcher(url.encodedPath()).find();
  }
}
