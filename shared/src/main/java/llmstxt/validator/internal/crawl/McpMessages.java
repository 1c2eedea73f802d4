package llmstxt.validator.internal.crawl;

import com.fasterxml.jackson.databind.node.ObjectNode;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Product;

/** The JSON-RPC messages that we send to an MCP server, whether a card or a link names it. */
public final class McpMessages {
  private McpMessages() {}

  /** Always the first call: an unknown method stops some servers until they are restarted. */
  public static ObjectNode initialize() {
    ObjectNode params = Json.object().put("protocolVersion", "2025-11-25");
    params.putObject("capabilities");
    return call("initialize", params.set("clientInfo", client()));
  }

  /** A request whose id is its method's name. */
  public static ObjectNode call(String method, ObjectNode params) {
    return notification(method).put("id", method).set("params", params);
  }

  public static ObjectNode notification(String method) {
    return Json.object().put("jsonrpc", "2.0").put("method", method);
  }

  public static ObjectNode client() {
    return Json.object().put("name", "llms-txt-validator").put("version", Product.VERSION);
  }
}
