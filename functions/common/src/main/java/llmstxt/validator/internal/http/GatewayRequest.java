package llmstxt.validator.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Base64;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;

/**
 * An HTTP API event, payload version 2.0. It is read as a tree, because binding AWS's typed event
 * more than triples a cold start.
 */
public final class GatewayRequest {
  private final JsonNode event;
  private final ObjectNode notes = Json.object();

  public GatewayRequest(JsonNode event) {
    this.event = event;
  }

  public String method() {
    return Json.string(event.at("/requestContext/http/method"));
  }

  public String path() {
    return Json.string(event.path("rawPath"));
  }

  /** The route as the template names it, which unlike the path holds nothing of the caller's. */
  public String route() {
    return Json.string(event.path("routeKey"));
  }

  public String id() {
    return Json.string(event.at("/requestContext/requestId"));
  }

  /** The TCP peer: the caller, or CloudFront. */
  public String sourceIp() {
    return Json.string(event.at("/requestContext/http/sourceIp"));
  }

  /** The header's value, or "". The gateway gives names in lower case. */
  public String header(String name) {
    return Json.string(event.path("headers").path(Texts.lower(name)));
  }

  /** The query's parameters, as an object of strings. */
  public JsonNode query() {
    return event.path("queryStringParameters");
  }

  public byte[] body() {
    String body = Json.string(event.path("body"));
    return event.path("isBase64Encoded").asBoolean()
        ? Base64.getDecoder().decode(body)
        : body.getBytes(UTF_8);
  }

  /** Fields for this request's log line. Never a site's text, nor a URL's path or query. */
  public ObjectNode notes() {
    return notes;
  }
}
