package llmstxt.validator.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/**
 * Hashes that show whether the responses for two different URLs are the same error page.
 *
 * @param text a hash of the title and the text, without the address, request ids and times
 * @param template a hash of the letters outside links and lists of links, where error pages put
 *     their suggestions; "" for a page that is too long to be one
 * @param echo those letters, if they repeat the name of the control request's made-up URL; else ""
 */
public record ErrorPageSignature(String text, String template, String echo) {
  private static final int LONGEST = 4000;

  private static final String MADE_UP = Texts.letters(Urls.NO_SUCH_PAGE);
  private static final Pattern VOLATILE =
      Pattern.compile("[0-9a-f-]{12,}+|\\d++:\\d\\d(?::\\d\\d)?");

  static ErrorPageSignature of(Page page, String text, HttpUrl asked) {
    String path = asked.encodedPath();
    String all = page.title() + "\n" + text;
    // Two pages that were both cut off before any text must not compare as equal.
    String own =
        text.isEmpty() && page.traits().contains(Page.Trait.CUT)
            ? asked.toString()
            : stable(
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
            stable(
                page.title()
                    + " "
                    + outsideLists.stream().map(Passage::prose).collect(joining(" "))));
    // The "*" tells a real index, which has a list of links, from an empty one.
    String template =
        letters.isEmpty()
            ? ""
            : letters + (outsideLists.size() < page.passages().size() ? "*" : "");
    return new ErrorPageSignature(
        hash(own),
        template.isEmpty() ? "" : hash(template),
        template.contains(MADE_UP) ? template : "");
  }

  /**
   * Whether {@code other} is the same page, allowing for {@code name} wherever this one echoes the
   * made-up name.
   */
  public boolean matches(ErrorPageSignature other, String name) {
    return text.equals(other.text)
        || (!template.isEmpty()
            && (echo.isEmpty() ? template : hash(echo.replace(MADE_UP, Texts.letters(name))))
                .equals(other.template));
  }

  /**
   * Two checksums, which are many times quicker than a digest. Only a site's own pages are
   * compared.
   */
  private static String hash(String text) {
    CRC32 checksum = new CRC32();
    checksum.update(text.getBytes(UTF_8));
    return Long.toHexString(((long) text.hashCode() << Integer.SIZE) | checksum.getValue());
  }

  /** The text without request ids and times. */
  private static String stable(String text) {
    // The pattern is slow, so it sees only the runs of characters in which it can match.
    StringBuilder stable = new StringBuilder(text.length());
    int copied = 0;
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      char c = i < text.length() ? text.charAt(i) : ' ';
      if ((c < '0' || c > ':') && (c < 'a' || c > 'f') && c != '-') {
        if (i - start >= "0:00".length()) {
          stable
              .append(text, copied, start)
              .append(VOLATILE.matcher(text.substring(start, i)).replaceAll(""));
          copied = i;
        }
        start = i + 1;
      }
    }
    return stable.append(text, copied, text.length()).toString();
  }
}
