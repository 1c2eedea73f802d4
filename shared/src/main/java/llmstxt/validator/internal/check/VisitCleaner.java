package llmstxt.validator.internal.check;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;

/** Sanitises a browser's report, which is untrusted and may have any shape or size. */
public final class VisitCleaner {
  private static final int SCHEMA_LENGTH = 20_000;
  private static final int FAILURES = 5;

  private VisitCleaner() {}

  /**
   * Reads a visit that was written as JSON. An unknown outcome counts as a failure of the browser,
   * not of the site.
   */
  public static Visit read(JsonNode json) {
    Visit.Ending ending =
        Stream.of(Visit.Ending.values())
            .filter(known -> known.name().equals(json.path("outcome").asText()))
            .findFirst()
            .orElse(Visit.Ending.UNAVAILABLE);
    return new Visit(
        ending,
        json.path("tools").valueStream().map(VisitCleaner::tool).toList(),
        json.path("failures").valueStream().map(Json::string).toList(),
        json.path("blocked").valueStream().map(Json::string).toList(),
        json.path("unloaded").valueStream().map(Json::string).toList(),
        json.path("usedApi").asBoolean(),
        json.path("onlyWithNavigator").asBoolean());
  }

  private static Visit.Tool tool(JsonNode json) {
    JsonNode form = json.path("form");
    return new Visit.Tool(
        Json.string(json.path("name")),
        Json.string(json.path("description")),
        Json.string(json.path("schema")),
        Stream.of(Visit.Handler.values())
            .filter(known -> known.name().equals(json.path("handler").asText()))
            .findFirst()
            .orElse(Visit.Handler.UNCLEAR),
        form.isObject()
            ? new Visit.Form(Json.string(form.path("action")), Json.string(form.path("method")))
            : null,
        json.path("isInFrame").asBoolean(),
        null);
  }

  public static Visit bounded(Visit visit) {
    List<Visit.Tool> tools =
        visit.tools().stream()
            .filter(tool -> !tool.name().isEmpty())
            .limit(Limits.TOOLS)
            .map(
                tool ->
                    new Visit.Tool(
                        Texts.clean(tool.name()),
                        Texts.clean(tool.description()),
                        tool.schema().length() > SCHEMA_LENGTH ? "" : tool.schema(),
                        tool.handler(),
                        tool.form() == null
                            ? null
                            : new Visit.Form(
                                Texts.head(tool.form().action(), Limits.URL_LENGTH),
                                Texts.clean(tool.form().method())),
                        tool.isInFrame(),
                        tool.run()))
            .distinct()
            .toList();
    return new Visit(
        visit.ending(),
        tools,
        visit.failures().stream().map(Texts::clean).distinct().limit(FAILURES).toList(),
        visit.blocked().stream().map(Texts::clean).distinct().limit(Limits.SCRIPTS).toList(),
        visit.unloaded().stream().map(Texts::clean).distinct().limit(FAILURES).toList(),
        visit.usedApi(),
        visit.onlyWithNavigator());
  }
}
