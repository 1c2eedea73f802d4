package llmstxt.validator.internal.rules;

import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Identifies each occurrence by its content, not by its position. A fingerprint survives moved
 * lines, other edits to the file, and a move of the site to another origin, such as a preview's.
 *
 * <p>Code scanning and baselines store fingerprints, so the way they are computed must not change.
 */
public final class Fingerprints {
  private static final int LENGTH = 16;

  private final String origin;

  private final Map<String, Integer> seen = new HashMap<>();

  public Fingerprints(HttpUrl site) {
    origin = Urls.origin(site);
  }

  /** The next occurrence's fingerprint. Identical occurrences are numbered in order. */
  String next(String rule, Occurrence occurrence, @Nullable Source main) {
    HttpUrl file = occurrence.file();
    String identity = identity(occurrence, file == null ? main : occurrence.source());
    String key =
        String.join(
            "\n",
            rule,
            file == null ? "" : file.encodedPath(),
            identity.replace(file == null ? origin : Urls.origin(file), ""));
    return Texts.digest(key + "\n" + seen.merge(key, 1, Integer::sum)).substring(0, LENGTH);
  }

  private static String identity(Occurrence occurrence, @Nullable Source source) {
    Span span = occurrence.identity();
    String url = occurrence.url();
    if (source == null || span == null) {
      // A message's words may be improved, so only what it quotes counts.
      return requireNonNullElse(url, "") + " " + String.join(" ", occurrence.message().quoted());
    }
    if (url != null) {
      return url;
    }
    Span line = source.lineSpan(source.line(span.start()));
    int start = Math.min(span.start(), line.end());
    int end = span.length() == 0 ? line.end() : Math.min(span.end(), line.end());
    return Texts.clean(spelling(source, start, Math.min(end, start + Limits.TEXT_LENGTH)));
  }

  /** The text to hash. Invalid bytes are read as Windows-1252, so that different ones differ. */
  private static String spelling(Source source, int start, int end) {
    StringBuilder text = new StringBuilder();
    for (int i = start; i < end; i++) {
      int invalid = source.invalidByte(i);
      if (invalid < 0) {
        text.append(source.text().charAt(i));
      } else {
        text.append(new String(new byte[] {(byte) invalid}, Charset.forName("windows-1252")));
      }
    }
    return text.toString();
  }
}
