package llmstxt.validator.internal.local;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.testkit.Programs;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** template.yaml as a tree of strings. An intrinsic function stands as its bare argument. */
final class Template {
  static final JsonNode ROOT = load();

  private Template() {}

  private static JsonNode load() {
    try (java.io.Reader yaml = Files.newBufferedReader(Programs.ROOT.resolve("template.yaml"))) {
      return convert(new org.yaml.snakeyaml.Yaml().compose(yaml));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonNode convert(Node node) {
    if (node instanceof MappingNode map) {
      ObjectNode object = Json.object();
      map.getValue()
          .forEach(
              entry ->
                  object.set(
                      ((ScalarNode) entry.getKeyNode()).getValue(), convert(entry.getValueNode())));
      return object;
    }
    return node instanceof SequenceNode list
        ? Json.array().addAll(list.getValue().stream().map(Template::convert).toList())
        : Json.array().textNode(((ScalarNode) node).getValue());
  }

  static List<String> namesOf(String type) {
    return ROOT.path("Resources")
        .propertyStream()
        .filter(resource -> resource.getValue().path("Type").asText().equals(type))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The properties of a resource, by its name or by a reference to it such as "Table.Arn". */
  static JsonNode properties(String reference) {
    return ROOT.path("Resources").path(reference.replaceFirst("\\..*", "")).path("Properties");
  }

  static Path jar(String function) {
    Path jar = Programs.ROOT.resolve(properties(function).path("CodeUri").asText());
    Programs.assume(
        !function.equals("BrowserFunction") || Files.exists(jar),
        "only a build with -Pdeploy makes the browser function");
    return jar;
  }

  static String handlerClass(String function) {
    return properties(function).path("Handler").asText().replace("::handleRequest", "");
  }
}
