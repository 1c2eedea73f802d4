package llmstxt.validator.internal.layers.webmcp.rules;

import java.util.function.BiConsumer;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class ParameterUndescribed extends Rule<WebMcpPage> {
  ParameterUndescribed() {
    super(
        About.advice(
                "webmcp-parameter-undescribed",
                Severity.INFO,
                "A tool's parameter has no description",
                "The agent has to guess what to put there.",
                "Add toolparamdescription or a label to a form's field, or \"description\" to the"
                    + " schema's property.")
            .in(Layer.WEBMCP));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    BiConsumer<String, String> add =
        (tool, parameter) ->
            findings.add("{} of {} is not described.", parameter, tool).at(page.url());
    if (page.registered().isEmpty()) {
      page.scan()
          .forms()
          .forEach(form -> form.undescribed().forEach(field -> add.accept(form.name(), field)));
    }
    for (Visit.Tool tool : page.registered()) {
      Json.parse(tool.schema()).path("properties").properties().stream()
          .filter(property -> Json.string(property.getValue().path("description")).isBlank())
          .forEach(property -> add.accept(tool.name(), property.getKey()));
    }
  }
}
