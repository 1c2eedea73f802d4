package llmstxt.validator.internal.layers.webmcp.gather;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.layers.webmcp.evidence.PageScan;
import llmstxt.validator.internal.text.Json;
import okhttp3.HttpUrl;

/** Reads Chrome's origin-trial tokens. The signature is not verified. */
final class OriginTrial {
  /** A version byte, a signature and a length stand before the JSON. */
  private static final int PAYLOAD_START = 1 + 64 + 4;

  private OriginTrial() {}

  /** The state of the best token for WebMCP. */
  static PageScan.Trial judge(List<String> tokens, HttpUrl page, Instant now) {
    return tokens.stream()
        .flatMap(list -> Stream.of(list.split(",")))
        .map(token -> judge(payload(token), page, now))
        .max(Comparator.naturalOrder())
        .orElse(PageScan.Trial.MISSING);
  }

  private static PageScan.Trial judge(JsonNode token, HttpUrl page, Instant now) {
    if (!Json.string(token.path("feature")).equals("WebMCP")) {
      return PageScan.Trial.MISSING;
    }
    if (token.path("expiry").asLong() <= now.getEpochSecond()) {
      return PageScan.Trial.EXPIRED;
    }
    HttpUrl origin = Urls.resolve(null, Json.string(token.path("origin")));
    boolean covers =
        origin != null
            && (Urls.sameOrigin(origin, page)
                || (token.path("isSubdomain").asBoolean()
                    && page.host().endsWith("." + origin.host())));
    return covers ? PageScan.Trial.CURRENT : PageScan.Trial.OTHER_ORIGIN;
  }

  private static JsonNode payload(String token) {
    try {
      byte[] bytes = Base64.getDecoder().decode(token.strip());
      return Json.parse(
          Arrays.copyOfRange(bytes, Math.min(PAYLOAD_START, bytes.length), bytes.length));
    } catch (IllegalArgumentException e) {
      return MissingNode.getInstance();
    }
  }
}
