package llmstxt.validator.internal.fetch;

import java.time.Duration;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * One thing to fetch.
 *
 * @param json the body of a POST
 * @param maxBytes how much of the body is read, after decompression
 * @param time the time for the whole exchange, redirects included
 */
public record Request(
    String method,
    HttpUrl url,
    Headers headers,
    @Nullable String json,
    int maxBytes,
    Duration time,
    Use use) {
  /** What the request is for. */
  public enum Use {
    READ,
    /** It checks one of many links, and so lets other requests go first. */
    BULK,
    /** Nothing of it is kept or quoted, so it may come from a host that only a proxy looks up. */
    VERDICT_ONLY
  }

  public static Request get(HttpUrl url, int maxBytes) {
    return new Request(
        "GET", url, Headers.of("Accept", "*/*"), null, maxBytes, Limits.REQUEST_TIME, Use.READ);
  }

  /** A HEAD or an OPTIONS, which shows that something is there without side effects. */
  public static Request probe(String method, HttpUrl url) {
    return new Request(
        method,
        url,
        Headers.of("Accept", "*/*"),
        null,
        Limits.GLIMPSE_BYTES,
        Limits.REQUEST_TIME,
        Use.READ);
  }

  public Request header(String name, String value) {
    return new Request(
        method, url, headers.newBuilder().set(name, value).build(), json, maxBytes, time, use);
  }

  /** The same request of another address. */
  public Request at(HttpUrl other) {
    return new Request(method, other, headers, json, maxBytes, time, use);
  }

  public Request post(String body) {
    return new Request("POST", url, headers, body, maxBytes, time, use);
  }

  public Request upTo(int bytes) {
    return new Request(method, url, headers, json, bytes, time, use);
  }

  public Request within(Duration other) {
    return new Request(method, url, headers, json, maxBytes, other, use);
  }

  public Request usedFor(Use other) {
    return new Request(method, url, headers, json, maxBytes, time, other);
  }
}
