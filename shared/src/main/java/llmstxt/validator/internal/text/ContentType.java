package llmstxt.validator.internal.text;

import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.limits.Limits;
import org.jspecify.annotations.Nullable;

/**
 * A Content-Type header, read leniently.
 *
 * @param essence the type without parameters, in lower case; "" when there is none
 * @param charsetName the charset parameter; "" when there is none
 */
public record ContentType(String essence, String charsetName) {
  private static final Pattern CHARSET = Pattern.compile(";\\s*charset\\s*=\\s*[\"']?([\\w.:-]+)");

  public static ContentType parse(String header) {
    String value = Texts.lower(Texts.head(header, Limits.TEXT_LENGTH));
    Matcher charset = CHARSET.matcher(value);
    return new ContentType(
        value.split("[;,]", 2)[0].strip(), charset.find() ? charset.group(1) : "");
  }

  public @Nullable Charset charset() {
    try {
      return charsetName.isEmpty() ? null : Charset.forName(charsetName);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  public boolean isHtml() {
    return essence.equals("text/html") || essence.equals("application/xhtml+xml");
  }

  public boolean isMarkdown() {
    return essence.equals("text/markdown") || essence.equals("text/x-markdown");
  }

  public boolean isPlain() {
    return essence.equals("text/plain");
  }

  /** Pictures, sound, film and archives, whose bodies say nothing that a check could use. */
  public boolean isMedia() {
    return essence.startsWith("image/")
        || essence.startsWith("video/")
        || essence.startsWith("audio/")
        || essence.equals("application/pdf")
        || essence.equals("application/zip");
  }
}
