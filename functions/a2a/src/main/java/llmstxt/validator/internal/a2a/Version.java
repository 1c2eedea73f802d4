package llmstxt.validator.internal.a2a;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import llmstxt.validator.internal.http.GatewayRequest;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;

/** How each version of A2A spells messages and tasks. */
enum Version {
  V0_3,
  V1;

  /** No version means 0.3, and a patch number is ignored. */
  static Version of(GatewayRequest request) {
    String header = request.header("A2A-Version");
    String named =
        (header.isBlank() ? Json.string(request.query().path("A2A-Version")) : header).strip();
    if (named.matches("|0\\.3(\\.\\d+)?")) {
      return V0_3;
    }
    if (named.matches("1\\.0(\\.\\d+)?")) {
      return V1;
    }
    throw A2aError.VERSION_NOT_SUPPORTED.because(
        "A2A " + Texts.quote(named) + " is not supported. This agent speaks 0.3 and 1.0.");
  }

  /** The result of a send. Version 1.0 wraps it in an object that names its kind. */
  ObjectNode sent(String kind, ObjectNode result) {
    return this == V1 ? Json.object().set(kind, result) : result;
  }

  ObjectNode message(String id, String contextId, String text) {
    ObjectNode message =
        object("message")
            .put("messageId", id)
            .put("contextId", contextId)
            .put("role", this == V1 ? "ROLE_AGENT" : "agent");
    message.putArray("parts").add(object("text").put("text", text));
    return message;
  }

  ObjectNode task(Task task) {
    ObjectNode json = object("task").put("id", task.id()).put("contextId", task.contextId());
    ObjectNode status =
        json.putObject("status")
            .put(
                "state",
                this == V1 ? "TASK_STATE_" + task.state().toUpperCase(Locale.ROOT) : task.state())
            .put("timestamp", task.timestamp());
    if (task.report() == null) {
      status.set(
          "message",
          message(task.id() + "-status", task.contextId(), task.text()).put("taskId", task.id()));
    } else {
      json.putArray("artifacts")
          .addObject()
          .put("artifactId", "report")
          .put("name", "Report")
          .putArray("parts")
          .add(object("text").put("text", task.text()))
          .add(object("data").<ObjectNode>set("data", task.report()));
    }
    return json;
  }

  private ObjectNode object(String kind) {
    return this == V1 ? Json.object() : Json.object().put("kind", kind);
  }
}
