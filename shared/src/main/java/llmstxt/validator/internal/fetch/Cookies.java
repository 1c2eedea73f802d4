package llmstxt.validator.internal.fetch;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import okhttp3.Cookie;
import okhttp3.Headers;
import okhttp3.HttpUrl;

/** The cookies of one request's redirects. Each goes back only to the server that set it. */
final class Cookies {
  private static final int MOST = 20;
  private static final int LONGEST = 4096;

  private final Map<Key, Cookie> kept = new LinkedHashMap<>();

  private record Key(String server, String name) {}

  void keep(HttpUrl from, Headers headers) {
    for (Cookie cookie : Cookie.parseAll(from, headers)) {
      Key key = new Key(server(from), cookie.name());
      kept.remove(key);
      if (cookie.expiresAt() > System.currentTimeMillis()
          && kept.size() < MOST
          && cookie.name().length() + cookie.value().length() <= LONGEST) {
        kept.put(key, cookie);
      }
    }
  }

  /** The value of the Cookie header for this address, or "". */
  String header(HttpUrl url) {
    return kept.entrySet().stream()
        .filter(one -> one.getKey().server().equals(server(url)) && one.getValue().matches(url))
        .map(one -> one.getValue().name() + "=" + one.getValue().value())
        .collect(joining("; "));
  }

  /** Whether a browser would send this address a cookie that another server set. */
  boolean withholdsFrom(HttpUrl url) {
    return kept.entrySet().stream()
        .anyMatch(one -> !one.getKey().server().equals(server(url)) && one.getValue().matches(url));
  }

  /** A step from http to https stays on one server. */
  private static String server(HttpUrl url) {
    return url.host() + (url.port() == HttpUrl.defaultPort(url.scheme()) ? "" : ":" + url.port());
  }
}
