package llmstxt.validator.internal.page;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/**
 * What tells whether two answers are one error page, though each was asked at another address.
 *
 * @param text a hash of the title and the text, without the address, request ids and times
 * @param template a hash of the letters outside links and lists of links, where error pages put
 *     their suggestions; "" for a page that is too long to be one
 * @param echo those letters, if they repeat the name of our made-up address; else ""
 */
public record ErrorPageSignature(String text, String template, String echo) {
  private static final int LONGEST = 4000;
  private static final int HASH_LENGTH = 16;
  private static final String MADE_UP = Texts.letters(Urls.NO_SUCH_PAGE);
  private static final Pattern VOLATILE =
      Pattern.compile("[0-9a-f-]{12,}+|\\d++:\\d\\d(?::\\d\\d)?");

  static ErrorPageSignature of(Page page, String text, HttpUrl asked) {
    String path = asked.encodedPath();
    String all = page.title() + "\n" + text;
    // Two pages that were cut before their text began are not thereby the same.
    String own =
        text.isEmpty() && page.traits().contains(Page.Trait.CUT)
            ? asked.toString()
            : steady(
                path.length() > 1 && all.contains(path)
                    ? all.replace(asked.toString(), "").replace(path, "")
                    : all);
    List<Passage> outsideLists =
        page.passages().stream()
            .filter(
                passage ->
                    passage.kind() != Passage.Kind.ITEM || passage.prose().equals(passage.text()))
            .toList();
    if (outsideLists.stream().mapToInt(passage -> passage.prose().length()).sum() > LONGEST) {
      return new ErrorPageSignature(hash(own), "", "");
    }
    String letters =
        Texts.letters(
            steady(
                page.title()
                    + " "
                    + outsideLists.stream().map(Passage::prose).collect(joining(" "))));
    // An index of nothing has no list, where a real one has.
    String template =
        letters.isEmpty()
            ? ""
            : letters + (outsideLists.size() < page.passages().size() ? "*" : "");
    return new ErrorPageSignature(
        hash(own),
        template.isEmpty() ? "" : hash(template),
        template.contains(MADE_UP) ? template : "");
  }

  /** Whether the other page is this one, with {@code name} wherever this has the made-up name. */
  public boolean matches(ErrorPageSignature other, String name) {
    return text.equals(other.text)
        || (!template.isEmpty()
            && (echo.isEmpty() ? template : hash(echo.replace(MADE_UP, Texts.letters(name))))
                .equals(other.template));
  }

  private static String hash(String text) {
    return Texts.digest(text).substring(0, HASH_LENGTH);
  }

  /** The text without request ids and times. */
  private static String steady(String text) {
    // The pattern is slow, so it sees only the runs of characters in which it can match.
    StringBuilder steady = new StringBuilder(text.length());
    int copied = 0;
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      char c = i < text.length() ? text.charAt(i) : ' ';
      if ((c < '0' || c > ':') && (c < 'a' || c > 'f') && c != '-') {
        if (i - start >= "0:00".length()) {
          steady
              .append(text, copied, start)
              .append(VOLATILE.matcher(text.substring(start, i)).replaceAll(""));
          copied = i;
        }
        start = i + 1;
      }
    }
    return steady.append(text, copied, text.length()).toString();
  }
}
