package llmstxt.validator.testkit;

import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Locale;

/** One request to a handler, as API Gateway's event. */
public final class Call {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final ObjectNode event = JSON.createObjectNode();

  /** A handler's answer. */
  public record Reply(int status, JsonNode headers, String body) {
    public static Reply of(byte[] answer) throws IOException {
      JsonNode json = JSON.readTree(answer);
      return new Reply(
          json.path("statusCode").asInt(), json.path("headers"), json.path("body").asText());
    }

    public JsonNode json() throws IOException {
      return JSON.readTree(body);
    }
  }

  public Call(String method, String path) {
    event.put("version", "2.0").put("routeKey", "ANY " + path).put("rawPath", path);
    event
        .putObject("requestContext")
        .put("requestId", "request-1")
        .putObject("http")
        .put("method", method)
        .put("sourceIp", "192.0.2.1");
  }

  /** A JSON-RPC request. Single quotes in the parameters stand for double ones. */
  public static Call rpc(String path, String method, String params) {
    return new Call("POST", path)
        .body(
            "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \""
                + method
                + "\", \"params\": "
                + params.replace('\'', '"')
                + "}");
  }

  public Call query(String name, String value) {
    event.withObjectProperty("queryStringParameters").put(name, value);
    return this;
  }

  public Call header(String name, String value) {
    event.withObjectProperty("headers").put(name.toLowerCase(Locale.ROOT), value);
    return this;
  }

  public Call from(String address) {
    event.withObject("/requestContext/http").put("sourceIp", address);
    return this;
  }

  public Call body(String text) {
    event.put("body", text);
    return this;
  }

  public byte[] bytes() throws IOException {
    return JSON.writeValueAsBytes(event);
  }

  public Reply to(RequestStreamHandler handler) throws IOException {
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    handler.handleRequest(new ByteArrayInputStream(bytes()), answer, null);
    return Reply.of(answer.toByteArray());
  }
}
