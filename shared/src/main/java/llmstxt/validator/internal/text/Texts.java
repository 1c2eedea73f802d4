package llmstxt.validator.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import llmstxt.validator.internal.limits.Limits;

/** Small operations on text that a site or a caller wrote. */
public final class Texts {
  private static final int BYTES_PER_TOKEN = 4;

  private Texts() {}

  /** The text in double quotes, as a message shows it. */
  public static String quote(Object text) {
    return '"' + clean(text.toString(), Limits.QUOTE_LENGTH).replace('"', '\'') + '"';
  }

  /** The text as one short line, as a field of the report holds it. */
  public static String clean(String text) {
    return clean(text, Limits.TEXT_LENGTH);
  }

  /** One line of at most {@code length} characters, with nothing that a terminal would obey. */
  public static String clean(String text, int length) {
    StringBuilder line = new StringBuilder();
    boolean gap = false;
    for (int i = 0; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (isSpace(c)) {
        gap = !line.isEmpty();
        continue;
      }
      if (line.length() >= length) {
        return line.append('…').toString();
      }
      line.append(gap ? " " : "").appendCodePoint(isUnsafe(c) ? '\uFFFD' : c);
      gap = false;
    }
    return line.toString();
  }

  /** The text with unsafe characters replaced one for one, so that columns still hold. */
  public static String inert(String text) {
    StringBuilder line = new StringBuilder(text.length());
    text.codePoints()
        .forEach(
            c -> {
              if (c == '\t') {
                line.append(' ');
              } else if (isUnsafe(c)) {
                line.append("\uFFFD".repeat(Character.charCount(c)));
              } else {
                line.appendCodePoint(c);
              }
            });
    return line.toString();
  }

  /** JSON text that means the same, with unsafe characters as escapes, for a terminal. */
  public static String escapeUnsafe(String json) {
    StringBuilder safe = new StringBuilder(json.length());
    json.chars()
        .forEach(
            c ->
                safe.append(
                    isUnsafe(c)
                        ? String.format(Locale.ROOT, "\\u%04X", c)
                        : String.valueOf((char) c)));
    return safe.toString();
  }

  public static boolean isSpace(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  /** Controls, line separators, direction overrides, half a surrogate pair, and hidden "tags". */
  private static boolean isUnsafe(int c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069)
        || (c >= 0xD800 && c <= 0xDFFF)
        || (c >= 0xE0000 && c <= 0xE007F);
  }

  public static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  /** The letters and digits alone, in lower case and without accents, for comparing spellings. */
  public static String letters(String text) {
    String plain = lower(java.text.Normalizer.normalize(text, java.text.Normalizer.Form.NFKD));
    StringBuilder letters = new StringBuilder(plain.length());
    for (int i = 0; i < plain.length(); ) {
      int c = plain.codePointAt(i);
      i += Character.charCount(c);
      if (Character.isLetterOrDigit(c)) {
        letters.appendCodePoint(c);
      }
    }
    return letters.toString();
  }

  /** The first {@code length} characters, or all of them. */
  public static String head(String text, int length) {
    return text.length() <= length ? text : text.substring(0, length);
  }

  /** "1 link", "1,200 links". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  /** A constant's name in reports and options: {@code NO_BROWSER} is {@code no-browser}. */
  public static String id(Enum<?> constant) {
    return lower(constant.name()).replace('_', '-');
  }

  /** A rough count that needs no model's tokenizer. Every output calls it an estimate. */
  public static int estimateTokens(long bytes) {
    return (int) ((bytes + BYTES_PER_TOKEN - 1) / BYTES_PER_TOKEN);
  }

  /** A SHA-256 in hexadecimal. */
  public static String digest(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JVM has SHA-256", e);
    }
  }
}
