package llmstxt.validator.internal.answer;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.regex.Pattern;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** Knows the words with which a page says that it does not exist. */
public final class NotFound {
  private static final Pattern SEPARATOR = Pattern.compile("\\s[-–—·•»/]\\s|[|:]");
  private static final Pattern FILLER =
      Pattern.compile("\\b(?:oops|whoops|sorry|error|erreur|fehler|http)\\b|[\\p{Punct}’¡…]");
  private static final Pattern PHRASE =
      Pattern.compile(
          "(?:404 ?)?(?:|(?:(?:the|this|that|requested)"
              + " )*(?:page|file|document|article|resource|content|post|product|url)? ?(?:was |is"
              + " )?(?:not found|(?:could not|couldnt|cannot|can not|cant) be found|(?:does"
              + " not|doesnt) exist)|nothing found|no such (?:page|file)|we (?:couldnt|could"
              + " not|cant|cannot) find (?:that|this|the) page|(?:seite )?nicht gefunden|page"
              + " (?:introuvable|non trouvée)|p[áa]gina (?:no encontrada|não encontrada|non"
              + " trovata|niet gevonden)|страница не найдена|strona nie została znaleziona|sayfa"
              + " bulunamadı|ページが見つかりません(?:でした)?|页面未找到|页面不存在|找不到頁面|페이지를 찾을 수 없습니다)(?: ?404)?");
  private static final Pattern SUBJECT = Pattern.compile("404|not[-_ ]?found", CASE_INSENSITIVE);

  private static final Pattern HINT =
      Pattern.compile(
          "404|error|sorry|nothing|no such|no page|missing|unknown|(?:not|n.t) (?:be"
              + " )?(?:found|find|exist|available)",
          CASE_INSENSITIVE);

  private NotFound() {}

  /**
   * Whether the text has a word that an error page might have, or repeats the path that was asked,
   * as error pages do in any language. Many sound pages do so too.
   */
  public static boolean isHintedIn(String text, HttpUrl asked) {
    return HINT.matcher(text).find() || text.contains(asked.encodedPath());
  }

  /** Whether a whole part of a title says "not found". "How to fix a 404" does not. */
  public static boolean isTitle(String title) {
    return SEPARATOR
        .splitAsStream(Texts.lower(Texts.head(title, Limits.TEXT_LENGTH)))
        .map(part -> Texts.clean(FILLER.matcher(part).replaceAll("")))
        .anyMatch(part -> !part.isEmpty() && PHRASE.matcher(part).matches());
  }

  /** Whether the address shows that "not found" is the page's subject. */
  public static boolean isSubjectOf(HttpUrl url) {
    return SUBJECT.matcher(url.encodedPath()).find();
  }
}
