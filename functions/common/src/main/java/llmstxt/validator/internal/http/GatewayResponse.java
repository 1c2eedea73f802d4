package llmstxt.validator.internal.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import llmstxt.validator.internal.text.Json;

/** An answer, in the shape that API Gateway takes. */
public record GatewayResponse(int statusCode, Map<String, String> headers, String body) {
  /** Lambda's limit on a request or an answer. */
  public static final int LAMBDA_PAYLOAD_BYTES = 6 * 1024 * 1024;

  public static GatewayResponse empty(int status) {
    return new GatewayResponse(
        status, Map.of("cache-control", "no-store", "x-content-type-options", "nosniff"), "");
  }

  public static GatewayResponse text(int status, String type, String body) {
    return new GatewayResponse(status, empty(status).headers(), body).with("content-type", type);
  }

  public static GatewayResponse json(int status, Object body) {
    return text(status, "application/json", Json.write(body));
  }

  /** RFC 9457, with a stable {@code code} for programs. */
  public static GatewayResponse problem(int status, String code, String detail) {
    String title =
        switch (status) {
          case 400 -> "Bad Request";
          case 403 -> "Forbidden";
          case 404 -> "Not Found";
          case 405 -> "Method Not Allowed";
          case 413 -> "Content Too Large";
          case 429 -> "Too Many Requests";
          case 503 -> "Service Unavailable";
          default -> "Internal Server Error";
        };
    return text(
        status,
        "application/problem+json",
        Json.write(
            Json.object()
                .put("type", "about:blank")
                .put("title", title)
                .put("status", status)
                .put("detail", detail)
                .put("code", code)));
  }

  public GatewayResponse with(String header, String value) {
    Map<String, String> more = new TreeMap<>(headers);
    more.put(header, value);
    return new GatewayResponse(statusCode, more, body);
  }

  public GatewayResponse retryAfter(Duration wait) {
    return with("retry-after", Long.toString(Math.max(1, wait.toSeconds())));
  }

  public byte[] encode() {
    ObjectNode json =
        Json.object().put("statusCode", statusCode).put("body", body).put("isBase64Encoded", false);
    headers.forEach(json.putObject("headers")::put);
    return Json.bytes(json);
  }
}
