package llmstxt.validator.internal.fetch;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import llmstxt.validator.internal.text.ContentType;
import okhttp3.Headers;
import okhttp3.HttpUrl;

/** What came of a request. A failure is a value, not an exception. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({@JsonSubTypes.Type(Answer.Served.class), @JsonSubTypes.Type(Answer.Failed.class)})
public sealed interface Answer {
  /** The address that was asked first. */
  HttpUrl asked();

  /** The address that was reached last. */
  HttpUrl url();

  default boolean wasRedirected() {
    return !asked().equals(url());
  }

  /** This answer as the end of a redirect chain that began with {@code earlier}. */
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
      @JsonSerialize(converter = StoredHeaders.ToMap.class)
          @JsonDeserialize(converter = StoredHeaders.FromMap.class)
          Headers headers,
      byte[] body,
      boolean truncated)
      implements Answer {
    /** The same answer, with less of it kept. */
    public Served with(Headers fewer, byte[] start, boolean isCut) {
      return new Served(asked, url, permanent, status, fewer, start, isCut);
    }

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
