package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import com.sun.net.httpserver.HttpExchange;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import llmstxt.validator.internal.http.GatewayResponse;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Does what API Gateway and Lambda do around a handler, limits included, so that no failure is
 * hidden.
 */
final class Gateway {
  /** As in template.yaml. */
  static final Map<String, String> CORS =
      Map.of(
          "Access-Control-Allow-Origin",
          "*",
          "Access-Control-Allow-Methods",
          "GET,POST,DELETE,OPTIONS",
          "Access-Control-Allow-Headers",
          "*",
          "Access-Control-Expose-Headers",
          "retry-after");

  private static final int PAYLOAD_BYTES = 10 * 1024 * 1024;
  private static final int HEAD_BYTES = 10_240;
  private static final Pattern TEXT_TYPE =
      Pattern.compile("text/.*|application/(json|xml|javascript)");

  private Gateway() {}

  static GatewayResponse invoke(RequestStreamHandler handler, String route, HttpExchange exchange)
      throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(PAYLOAD_BYTES + 1);
    Map<String, String> headers = new TreeMap<>();
    exchange
        .getRequestHeaders()
        .forEach((name, values) -> headers.put(Texts.lower(name), String.join(",", values)));
    if (exchange.getRequestURI().toString().length() + headers.toString().length() > HEAD_BYTES) {
      return GatewayResponse.problem(
          400,
          "request-too-large",
          "The request line and headers are over the gateway's limit of "
              + Texts.count(HEAD_BYTES, "byte")
              + ".");
    }
    byte[] event =
        body.length > PAYLOAD_BYTES ? body : Json.bytes(event(route, exchange, headers, body));
    if (event.length > GatewayResponse.LAMBDA_PAYLOAD_BYTES) {
      // A client that is still sending would not read the answer.
      exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
      return GatewayResponse.problem(
          413,
          "request-too-large",
          "The request is over Lambda's limit of 6 MB. A draft may have 4 MB.");
    }
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    handler.handleRequest(new ByteArrayInputStream(event), answer, null);
    if (answer.size() > GatewayResponse.LAMBDA_PAYLOAD_BYTES) {
      return GatewayResponse.problem(
          500, "answer-too-large", "The answer is over Lambda's limit of 6 MB.");
    }
    APIGatewayV2HTTPResponse response =
        Json.read(answer.toByteArray(), APIGatewayV2HTTPResponse.class);
    return new GatewayResponse(response.getStatusCode(), response.getHeaders(), response.getBody());
  }

  /**
   * The gateway passes text types as a string, which loses invalid bytes, and all else in base64.
   */
  private static APIGatewayV2HTTPEvent event(
      String route, HttpExchange exchange, Map<String, String> headers, byte[] body) {
    URI uri = exchange.getRequestURI();
    boolean isText =
        TEXT_TYPE
            .matcher(ContentType.parse(headers.getOrDefault("content-type", "")).essence())
            .matches();
    APIGatewayV2HTTPEvent.RequestContext.Http http =
        APIGatewayV2HTTPEvent.RequestContext.Http.builder()
            .withMethod(exchange.getRequestMethod())
            .withPath(uri.getRawPath())
            .withSourceIp(exchange.getRemoteAddress().getAddress().getHostAddress())
            .build();
    return APIGatewayV2HTTPEvent.builder()
        .withVersion("2.0")
        .withRouteKey(route)
        .withRawPath(uri.getRawPath())
        .withRawQueryString(requireNonNullElse(uri.getRawQuery(), ""))
        .withHeaders(headers)
        .withQueryStringParameters(parameters(uri.getRawQuery()))
        .withRequestContext(
            APIGatewayV2HTTPEvent.RequestContext.builder()
                .withRequestId(UUID.randomUUID().toString())
                .withHttp(http)
                .build())
        .withBody(
            body.length == 0
                ? null
                : isText ? new String(body, UTF_8) : Base64.getEncoder().encodeToString(body))
        .withIsBase64Encoded(body.length > 0 && !isText)
        .build();
  }

  /** The gateway joins the values of a repeated name with commas. */
  private static Map<String, String> parameters(@Nullable String query) {
    Map<String, String> parameters = new TreeMap<>();
    for (String pair : query == null ? new String[0] : query.split("&", -1)) {
      String[] parts = pair.split("=", 2);
      parameters.merge(
          URLDecoder.decode(parts[0], UTF_8),
          parts.length == 1 ? "" : URLDecoder.decode(parts[1], UTF_8),
          (first, next) -> first + "," + next);
    }
    return parameters;
  }
}
