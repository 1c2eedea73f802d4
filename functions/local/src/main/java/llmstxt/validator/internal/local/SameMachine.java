package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNullElse;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.http.GatewayResponse;

/**
 * Keeps web pages from using a developer's local server, and with it the private addresses that it
 * was allowed. A page could reach it directly, or through a name of its own that leads to loopback.
 */
final class SameMachine {
  private static final Pattern HOST =
      Pattern.compile("(?:127\\.0\\.0\\.1|localhost|\\[::1\\])(:\\d{1,5})?", CASE_INSENSITIVE);

  private SameMachine() {}

  /** The refusal, or nothing. A link from elsewhere may open a file, but may not start a check. */
  static Optional<GatewayResponse> refusal(com.sun.net.httpserver.Headers headers, boolean isFile) {
    Matcher host = HOST.matcher(String.join(",", headers.getOrDefault("Host", List.of())));
    if (!host.matches()) {
      return refuse("foreign-host", "This server answers only as 127.0.0.1 or localhost.");
    }
    boolean isOwnOrigin =
        headers.getOrDefault("Origin", List.of()).stream()
            .allMatch(
                origin -> {
                  Matcher other = HOST.matcher(origin.replaceFirst("^http://", ""));
                  return origin.startsWith("http://")
                      && other.matches()
                      && Objects.equals(other.group(1), host.group(1));
                });
    // A picture or a link names no origin, but the browser says where it stands.
    boolean isFromElsewhere =
        requireNonNullElse(headers.getFirst("Sec-Fetch-Site"), "").endsWith("-site");
    return isOwnOrigin && (isFile || !isFromElsewhere)
        ? Optional.empty()
        : refuse(
            "foreign-origin",
            "This server answers only its own page, and programs on this machine.");
  }

  private static Optional<GatewayResponse> refuse(String code, String detail) {
    return Optional.of(GatewayResponse.problem(403, code, detail));
  }
}
