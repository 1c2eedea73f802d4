package llmstxt.validator.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;

/** A JSON-RPC error. Each protocol adds codes of its own. */
public final class RpcError extends RuntimeException {
  public static final int PARSE_ERROR = -32700;
  public static final int INVALID_REQUEST = -32600;
  public static final int METHOD_NOT_FOUND = -32601;
  public static final int INVALID_PARAMS = -32602;
  public static final int INTERNAL_ERROR = -32603;

  private static final long serialVersionUID = 1;

  private final ObjectNode json;

  public RpcError(int code, String message) {
    super(message, null, false, false);
    json = Json.object().put("code", code).put("message", message);
  }

  public RpcError(int code, String message, JsonNode data) {
    this(code, message);
    json.set("data", data);
  }

  public static RpcError noSuchMethod(String method, String hint) {
    return new RpcError(METHOD_NOT_FOUND, "There is no method " + Texts.quote(method) + "." + hint);
  }

  public int code() {
    return json.path("code").intValue();
  }

  ObjectNode json() {
    return json;
  }
}
