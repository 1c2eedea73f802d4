package llmstxt.validator.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import llmstxt.validator.internal.text.Json;

/** JSON-RPC 2.0's envelope. Neither A2A nor MCP has batches. */
public final class RpcCall {
  private static final int LONGEST_ID = 1024;

  private final JsonNode json;

  public RpcCall(GatewayRequest request) {
    json = Json.parse(request.body());
  }

  /** Throws unless this is a well-formed request or notification. */
  public void check() {
    if (json.isMissingNode()) {
      throw new RpcError(RpcError.PARSE_ERROR, "The body is not valid JSON.");
    }
    if (!json.isObject()
        || !Json.string(json.path("jsonrpc")).equals("2.0")
        || !json.path("method").isTextual()) {
      throw new RpcError(
          RpcError.INVALID_REQUEST, "Send one object with \"jsonrpc\": \"2.0\" and a \"method\".");
    }
    if (json.hasNonNull("id") && id().isNull()) {
      throw new RpcError(RpcError.INVALID_REQUEST, "\"id\" must be a number or a short string.");
    }
    if (json.hasNonNull("params") && !params().isObject()) {
      throw new RpcError(RpcError.INVALID_PARAMS, "\"params\" must be an object.");
    }
  }

  public boolean isUnparsed() {
    return json.isMissingNode();
  }

  public String method() {
    return Json.string(json.path("method"));
  }

  public JsonNode params() {
    return json.path("params");
  }

  public boolean isNotification() {
    return !json.has("id");
  }

  private JsonNode id() {
    JsonNode id = json.path("id");
    return id.isNumber() || (id.isTextual() && id.textValue().length() <= LONGEST_ID)
        ? id
        : NullNode.getInstance();
  }

  public GatewayResponse result(JsonNode result) {
    return GatewayResponse.json(200, envelope().set("result", result));
  }

  public GatewayResponse error(int status, RpcError error) {
    return GatewayResponse.json(status, envelope().set("error", error.json()));
  }

  /** A fault of ours, in the protocol's own terms. */
  public GatewayResponse fault(GatewayRequest request, RuntimeException fault) {
    RequestLog.noteFault(request, fault);
    return error(
        200,
        new RpcError(
            RpcError.INTERNAL_ERROR,
            "The call failed because of a fault in this service. The request's id is "
                + request.id()
                + "."));
  }

  private ObjectNode envelope() {
    return Json.object().put("jsonrpc", "2.0").set("id", id());
  }
}
