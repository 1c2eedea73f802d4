package llmstxt.validator.internal.fetch;

import static java.util.Objects.requireNonNullElse;

import llmstxt.validator.internal.text.ContentType;
import okhttp3.Headers;
import okhttp3.HttpUrl;

/** What came of a request. A failure is a value, not an exception. */
public sealed interface Answer {
  /** The address that was asked first. */
  HttpUrl asked();

  /** The address that was reached last. */
  HttpUrl url();

  default boolean wasRedirected() {
    return !asked().equals(url());
  }

  /** This answer as the end of a way that began with an earlier one. */
  default Answer after(Served earlier) {
    return this instanceof Served served
        ? new Served(
            earlier.asked(),
            url(),
            earlier.permanent() && served.permanent(),
            served.status(),
            served.headers(),
            served.body(),
            served.truncated())
        : new Failed(earlier.asked(), url(), ((Failed) this).failure());
  }

  /** No usable answer came. */
  record Failed(HttpUrl asked, HttpUrl url, Failure failure) implements Answer {}

  /**
   * The server answered, with any status.
   *
   * @param permanent whether every redirect on the way was a 301 or a 308
   * @param truncated whether the body went on past what was read
   */
  @SuppressWarnings("ArrayRecordComponent") // Up to 10 MB, and never compared.
  record Served(
      HttpUrl asked,
      HttpUrl url,
      boolean permanent,
      int status,
      Headers headers,
      byte[] body,
      boolean truncated)
      implements Answer {
    public boolean isSuccess() {
      return status / 100 == 2;
    }

    /** The header's value, or "". */
    public String header(String name) {
      return requireNonNullElse(headers.get(name), "");
    }

    public ContentType type() {
      return ContentType.parse(header("Content-Type"));
    }
  }
}
