package llmstxt.validator.internal.a2a;

import static java.util.Objects.requireNonNullElse;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;

/** Finds the address in what a person or an agent wrote. */
final class UrlInText {
  private static final int LONGEST_TEXT = 20_000;
  private static final Pattern WORDS = Pattern.compile("[\\s\\p{Z}<>\"`“”「」，。、？]++|\\]\\(");
  private static final Pattern WITH_SCHEME =
      Pattern.compile("[a-z][a-z0-9+]{1,15}://.+", CASE_INSENSITIVE);
  private static final Pattern DOMAIN =
      Pattern.compile(
          "(?:(?:[\\p{L}\\p{N}-]++\\.)++(?<tld>\\p{L}{2,}+|xn--[a-z0-9-]++)|\\d++(?:\\.\\d++){3}|localhost)(?::\\d++)?(?:[/?#].*)?",
          CASE_INSENSITIVE);

  /** "llms.txt" and "Next.js" look like domains. Of these endings, only "md" is one. */
  private static final Set<String> FILE_ENDINGS =
      Set.of(
          "txt", "md", "js", "json", "html", "htm", "xml", "yaml", "yml", "ts", "php", "css",
          "pdf");

  private UrlInText() {}

  /** The first URL with a scheme, or else the first domain, or else "". */
  static String find(String text) {
    List<String> words =
        WORDS
            .splitAsStream(Texts.head(text, LONGEST_TEXT))
            .filter(word -> word.length() <= Limits.URL_LENGTH + 1)
            .map(UrlInText::trim)
            .toList();
    return words.stream()
        .map(WITH_SCHEME::matcher)
        .filter(Matcher::find)
        .map(Matcher::group)
        .findFirst()
        .or(() -> words.stream().filter(word -> isDomain(word, words.size() == 1)).findFirst())
        .orElse("");
  }

  private static boolean isDomain(String word, boolean standsAlone) {
    Matcher domain = DOMAIN.matcher(word);
    if (!domain.matches()) {
      return false;
    }
    String ending = Texts.lower(requireNonNullElse(domain.group("tld"), ""));
    return !FILE_ENDINGS.contains(ending) || (standsAlone && ending.equals("md"));
  }

  private static String trim(String word) {
    String text =
        word.replaceFirst("^[(\\['‘*]+", "").replaceFirst("(?:['’]s)?[.,;:!?'’*]{0,20}+$", "");
    // A closing bracket belongs to the URL only if the URL opened it.
    return isUnopened(text, '(', ')') || isUnopened(text, '[', ']')
        ? trim(text.substring(0, text.length() - 1))
        : text;
  }

  private static boolean isUnopened(String text, char open, char close) {
    return text.endsWith(String.valueOf(close))
        && text.chars().map(c -> c == open ? 1 : c == close ? -1 : 0).sum() < 0;
  }
}
