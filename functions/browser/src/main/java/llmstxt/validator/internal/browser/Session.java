package llmstxt.validator.internal.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.concurrent.TimeoutException;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.text.Json;

/** The DevTools commands of one tab, under one deadline. */
record Session(DevTools devTools, String id, Deadline deadline) {
  JsonNode call(String method, ObjectNode params) throws IOException, TimeoutException {
    return devTools.call(id, method, params, deadline);
  }

  void send(String method, ObjectNode params) {
    devTools.send(id, method, params);
  }

  /** Calls a function with an object of the page as its {@code this}. */
  JsonNode callOn(String object, String function, boolean byValue)
      throws IOException, TimeoutException {
    return call(
            "Runtime.callFunctionOn",
            Json.object()
                .put("objectId", object)
                .put("functionDeclaration", function)
                .put("returnByValue", byValue))
        .path("result");
  }

  /**
   * The id of a form tool's element. Only for an object in a group does the browser show its
   * listeners' code.
   */
  String formOf(JsonNode tool) throws IOException, TimeoutException {
    return call(
            "DOM.resolveNode",
            Json.object()
                .put("objectGroup", "forms")
                .set("backendNodeId", tool.path("backendNodeId")))
        .at("/object/objectId")
        .asText();
  }
}
