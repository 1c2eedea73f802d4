package llmstxt.validator.internal.browser;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Follows the requests for one document's own code and data, and knows which of them failed in a
 * way that may pass. These are its scripts, and the frames and fetches of its own origin.
 */
final class PageParts {
  /** Room for all that a page may ask for, and for what is cut off after that. */
  private static final int KEPT = 2 * Limits.BROWSER_REQUESTS;

  /** Chromium's other errors are refusals that it would repeat: CORS, CSP, a bad certificate. */
  private static final Pattern BROKEN =
      Pattern.compile(
          "net::ERR_(CONNECTION_\\w+|EMPTY_RESPONSE|TUNNEL_CONNECTION_FAILED|SOCKET_NOT_CONNECTED"
              + "|TIMED_OUT|SSL_PROTOCOL_ERROR|HTTP2_\\w+|RESPONSE_HEADERS_TRUNCATED"
              + "|CONTENT_LENGTH_MISMATCH|INCOMPLETE_CHUNKED_ENCODING|NETWORK_CHANGED)");

  private enum State {
    /** Under way, or cut off by our limit on requests. */
    UNFINISHED,
    BROKEN,
    FINISHED
  }

  /**
   * One request.
   *
   * @param asked the address that the page named
   * @param reached where redirects have led
   */
  private record Part(HttpUrl asked, HttpUrl reached, String type, String frame, State state) {
    Part in(State next) {
      return new Part(asked, reached, type, frame, next);
    }

    boolean isCode() {
      return type.equals("Script") || type.equals("Document");
    }

    /** A fetch may stay open for as long as the page does. */
    boolean isMissed() {
      return state == State.BROKEN || (state == State.UNFINISHED && isCode());
    }
  }

  private final @Nullable HttpUrl page;
  private final Map<String, Part> parts = new LinkedHashMap<>();

  /** By request, and apart from the parts, since a status may be told before its request is. */
  private final Map<String, Integer> errorStatuses = new LinkedHashMap<>();

  PageParts(String address) {
    page = Urls.resolve(null, address);
  }

  /** A request, or the next hop of one, in a frame that counts as the page's own. */
  void requested(JsonNode params) {
    String id = params.path("requestId").asText();
    String type = params.path("type").asText();
    HttpUrl url = Urls.resolve(null, params.at("/request/url").asText());
    Part earlier = parts.remove(id);
    // A worker's script has no loader, and only the worker is told of its end.
    if (url == null || params.path("loaderId").asText().isEmpty() || parts.size() >= KEPT) {
      return;
    }
    boolean isOwn =
        switch (type) {
          case "Script" -> true;
          case "Document" -> hasOwnOrigin(url);
          case "Fetch", "XHR" -> earlier != null || hasOwnOrigin(url);
          default -> false;
        };
    if (isOwn) {
      HttpUrl asked = earlier == null ? url : earlier.asked();
      parts.put(id, new Part(asked, url, type, params.path("frameId").asText(), State.UNFINISHED));
    }
  }

  private boolean hasOwnOrigin(HttpUrl url) {
    return page != null && Urls.sameOrigin(page, url);
  }

  void answered(String id, int status) {
    if (status >= 400 && errorStatuses.size() < KEPT) {
      errorStatuses.put(id, status);
    }
  }

  /** The error page that takes a broken frame's place finishes under the same request. */
  void finished(String id) {
    parts.computeIfPresent(
        id, (key, part) -> part.state() == State.BROKEN ? part : part.in(State.FINISHED));
  }

  void failed(JsonNode params) {
    String id = params.path("requestId").asText();
    String error = params.path("errorText").asText();
    boolean isOurLimit =
        params.path("blockedReason").asText().equals("inspector")
            || error.equals("net::ERR_PROXY_CONNECTION_FAILED");
    if (isOurLimit) {
      parts.computeIfPresent(id, (key, part) -> part.isCode() ? part : null);
    } else {
      State state = BROKEN.matcher(error).matches() ? State.BROKEN : State.FINISHED;
      parts.computeIfPresent(id, (key, part) -> part.in(state));
    }
  }

  /** The page has removed a frame, or another process has taken it over. */
  void detached(String frame) {
    parts.values().removeIf(part -> part.frame().equals(frame) && part.state() == State.UNFINISHED);
  }

  /** A page that asked again and was answered has missed nothing. */
  List<String> unloaded(Predicate<HttpUrl> failsForAll) {
    Set<HttpUrl> missed = new LinkedHashSet<>();
    parts.forEach(
        (id, part) -> {
          Integer status = errorStatuses.get(id);
          if (status != null
              ? status == 429 || status >= 500
              : part.isMissed() && !failsForAll.test(part.reached())) {
            missed.add(part.asked());
          } else if (part.state() == State.FINISHED) {
            missed.remove(part.asked());
          }
        });
    return missed.stream().limit(Limits.SCRIPTS).map(url -> Texts.clean(url.toString())).toList();
  }
}
