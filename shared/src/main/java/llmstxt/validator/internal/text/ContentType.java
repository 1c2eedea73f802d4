package llmstxt.validator.internal.text;

import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.MediaType;
import org.jspecify.annotations.Nullable;

/**
 * A Content-Type header. One that does not parse counts as none.
 *
 * @param essence the type without parameters, in lower case; "" when there is none
 * @param charsetName the charset parameter; "" when there is none
 */
public record ContentType(String essence, String charsetName) {
  public static ContentType parse(String header) {
    MediaType type = MediaType.parse(Texts.lower(Texts.head(header, Limits.TEXT_LENGTH)));
    return type == null
        ? new ContentType("", "")
        : new ContentType(
            type.type() + "/" + type.subtype(), requireNonNullElse(type.parameter("charset"), ""));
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
