package llmstxt.validator.internal.layers.webmcp.rules;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Set;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class SchemaInvalid extends Rule<WebMcpPage> {
  private static final Set<String> TYPES =
      Set.of("string", "number", "integer", "boolean", "object", "array", "null");

  SchemaInvalid() {
    super(
        About.advice(
                "webmcp-schema-invalid",
                Severity.WARNING,
                "A tool's input schema is not valid",
                "The browser accepts any schema, but an agent needs a valid one to build its call.",
                "Use a JSON Schema of type \"object\", with a \"properties\" entry for each"
                    + " parameter.")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    for (Visit.Tool tool : page.registered()) {
      JsonNode schema = Json.parse(tool.schema());
      if (schema.isMissingNode() || (schema.isObject() && schema.isEmpty())) {
        continue;
      }
      JsonNode properties = schema.path("properties");
      if (!Json.string(schema.path("type")).equals("object")
          || !(properties.isObject() || properties.isMissingNode())) {
        findings
            .add("The schema of {} does not describe an object with properties.", tool.name())
            .at(page.url());
        continue;
      }
      for (Map.Entry<String, JsonNode> property : properties.properties()) {
        JsonNode type = property.getValue().path("type");
        if (type.isTextual() && !TYPES.contains(type.textValue())) {
          findings
              .add(
                  "{} of {} has the unknown type {}.",
                  property.getKey(),
                  tool.name(),
                  type.textValue())
              .at(page.url());
        }
      }
      for (JsonNode required : schema.path("required")) {
        if (!properties.has(required.asText())) {
          findings
              .add(
                  "{} requires {}, which is not among its properties.",
                  tool.name(),
                  required.asText())
              .at(page.url());
        }
      }
    }
  }
}
