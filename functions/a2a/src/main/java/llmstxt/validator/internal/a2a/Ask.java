package llmstxt.validator.internal.a2a;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.UUID;
import java.util.stream.Stream;
import llmstxt.validator.internal.http.RpcError;
import llmstxt.validator.internal.text.Json;

/**
 * What a message asks for.
 *
 * @param input the options, from the data parts and the metadata, with the URL if one was found
 */
record Ask(ObjectNode input, String contextId, JsonNode taskId) {
  private static final int LONGEST_CONTEXT_ID = 256;

  static Ask of(JsonNode params) {
    JsonNode message = params.path("message");
    JsonNode parts = message.path("parts");
    if (!parts.isArray() || parts.isEmpty() || !parts.valueStream().allMatch(JsonNode::isObject)) {
      throw new RpcError(
          RpcError.INVALID_PARAMS,
          "\"message\" must be an object whose \"parts\" is a list of at least one part.");
    }
    if (Json.string(message.path("messageId")).isEmpty()
        || !Json.string(message.path("role")).matches("user|agent|ROLE_USER|ROLE_AGENT")) {
      throw new RpcError(
          RpcError.INVALID_PARAMS, "A message needs a \"messageId\" and a \"role\".");
    }
    if (parts.valueStream().noneMatch(part -> part.path("text").isTextual() || part.has("data"))) {
      throw parts
              .valueStream()
              .anyMatch(part -> part.has("file") || part.has("raw") || part.has("url"))
          ? A2aError.CONTENT_TYPE_NOT_SUPPORTED.because(
              "Send a text part or a data part. Files are not read.")
          : new RpcError(RpcError.INVALID_PARAMS, "A part must have \"text\" or \"data\".");
    }
    if (params.path("configuration").hasNonNull("pushNotificationConfig")
        || params.path("configuration").hasNonNull("taskPushNotificationConfig")) {
      throw A2aError.PUSH_NOTIFICATION_NOT_SUPPORTED.because(
          "Push notifications are not supported: this agent answers at once.");
    }
    String contextId = Json.string(message.path("contextId"));
    if (contextId.length() > LONGEST_CONTEXT_ID) {
      throw new RpcError(
          RpcError.INVALID_PARAMS,
          "\"contextId\" is longer than " + LONGEST_CONTEXT_ID + " characters.");
    }
    return new Ask(
        input(params, message, parts),
        contextId.isEmpty() ? UUID.randomUUID().toString() : contextId,
        message.path("taskId"));
  }

  private static ObjectNode input(JsonNode params, JsonNode message, JsonNode parts) {
    ObjectNode input = Json.object();
    // Metadata is for anyone's use, so only our own key is read from it.
    Stream.of(params, message)
        .map(holder -> holder.at("/metadata/timeoutSeconds"))
        .filter(JsonNode::isValueNode)
        .forEach(time -> input.set("timeoutSeconds", time));
    String text =
        parts
            .valueStream()
            .map(part -> Json.string(part.path("text")))
            .collect(joining("\n"))
            .strip();
    // Some clients can send only text, and put their JSON there.
    Stream.concat(
            Stream.of(text.startsWith("{") ? Json.parse(text) : MissingNode.getInstance()),
            parts.valueStream().map(part -> part.path("data")))
        .filter(JsonNode::isObject)
        .forEach(data -> input.setAll((ObjectNode) data));
    return input.hasNonNull("url") || input.hasNonNull("draft")
        ? input
        : input.put("url", UrlInText.find(text));
  }
}
