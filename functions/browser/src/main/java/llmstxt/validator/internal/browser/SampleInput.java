package llmstxt.validator.internal.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;

/** Makes up an input that fits a tool's JSON Schema. */
final class SampleInput {
  private static final int DEPTH = 5;
  private static final int MOST = 100;
  private static final Map<String, String> FORMATS =
      Map.of(
          "uri",
          "https://example.com/",
          "url",
          "https://example.com/",
          "email",
          "test@example.com",
          "date",
          "2030-01-15",
          "time",
          "12:00",
          "date-time",
          "2030-01-15T12:00:00Z",
          "uuid",
          "00000000-0000-4000-8000-000000000000");

  private SampleInput() {}

  /** Only what is required, since an optional filter with a made-up value finds nothing. */
  static ObjectNode of(JsonNode schema) {
    return object(schema, 0);
  }

  private static ObjectNode object(JsonNode schema, int depth) {
    ObjectNode input = Json.object();
    schema
        .path("required")
        .valueStream()
        .limit(MOST)
        .map(JsonNode::asText)
        .forEach(name -> input.set(name, value(schema.path("properties").path(name), depth + 1)));
    return input;
  }

  private static JsonNode value(JsonNode schema, int depth) {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    Optional<JsonNode> given =
        Stream.of("/const", "/examples/0", "/default", "/enum/0")
            .map(schema::at)
            .filter(node -> !node.isMissingNode())
            .findFirst();
    if (given.isPresent() || depth > DEPTH) {
      return given.orElse(nodes.nullNode());
    }
    JsonNode choice = schema.has("oneOf") ? schema.at("/oneOf/0") : schema.at("/anyOf/0");
    if (choice.isObject()) {
      return value(choice, depth + 1);
    }
    JsonNode type = schema.path("type");
    return switch ((type.isArray() ? type.path(0) : type).asText()) {
      case "integer", "number" ->
          schema.has("minimum")
              ? schema.path("minimum")
              : schema.has("exclusiveMinimum")
                  ? nodes.numberNode(schema.path("exclusiveMinimum").asLong() + 1)
                  : schema.path("maximum").asDouble(1) < 1
                      ? schema.path("maximum")
                      : nodes.numberNode(1);
      case "boolean" -> nodes.booleanNode(false);
      case "object" -> object(schema, depth);
      case "array" -> nodes.arrayNode().add(value(schema.path("items"), depth + 1));
      default -> nodes.textNode(FORMATS.getOrDefault(schema.path("format").asText(), text(schema)));
    };
  }

  private static String text(JsonNode schema) {
    int length =
        Math.max(
            Math.min(4, schema.path("maxLength").asInt(4)),
            Math.min(MOST, schema.path("minLength").asInt()));
    return Texts.head("test".repeat(MOST), Math.max(0, length));
  }
}
