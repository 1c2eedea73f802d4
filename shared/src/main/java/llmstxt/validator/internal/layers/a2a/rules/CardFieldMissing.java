package llmstxt.validator.internal.layers.a2a.rules;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import llmstxt.validator.internal.layers.a2a.evidence.AgentCard;
import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

/** Holds a card to the required fields of each version that it claims. */
final class CardFieldMissing extends Rule<PublishedCard> {
  CardFieldMissing() {
    super(
        About.spec(
                "a2a-card-field",
                Severity.WARNING,
                "The agent card lacks a required field",
                "Strict clients refuse the whole card, and others know less about the agent.",
                "Add the field, with the type that the specification gives it.")
            .in(Layer.A2A));
  }

  @Override
  public void check(PublishedCard agent, Findings findings) {
    AgentCard card = agent.card();
    if (card == null) {
      return;
    }
    List<String> faults = new ArrayList<>();
    JsonNode json = card.json();
    // In 1.0, a required list may not be empty.
    boolean filled = card.claimsV1();
    strings(json, "", faults, "name", "description", "version");
    if (!json.path("capabilities").isObject()) {
      faults.add(fault(json, "", "capabilities", "an object"));
    }
    Stream.of("defaultInputModes", "defaultOutputModes", "skills")
        .forEach(name -> list(json, "", name, filled, faults));
    each(
        json,
        "skills",
        (skill, path) -> {
          strings(skill, path, faults, "id", "name", "description");
          list(skill, path, "tags", filled, faults);
        });
    if (card.claimsV03()) {
      strings(json, "", faults, "protocolVersion");
    }
    if (card.claimsV1() && !card.endpoints().isEmpty()) {
      list(json, "", "supportedInterfaces", true, faults);
      each(
          json,
          "supportedInterfaces",
          (one, path) -> strings(one, path, faults, "url", "protocolBinding", "protocolVersion"));
    }
    Message versions = Message.of(String.join(" and ", card.versions()));
    faults.forEach(
        fault -> findings.add("{} (A2A {}).", Message.of(fault), versions).at(agent.url()));
  }

  private static void each(JsonNode card, String name, BiConsumer<JsonNode, String> check) {
    for (int i = 0; card.path(name).isArray() && i < card.path(name).size(); i++) {
      check.accept(card.path(name).path(i), name + "[" + i + "].");
    }
  }

  private static void strings(JsonNode parent, String path, List<String> faults, String... names) {
    Stream.of(names)
        .filter(name -> Json.string(parent.path(name)).isBlank())
        .forEach(name -> faults.add(fault(parent, path, name, "a string with text in it")));
  }

  private static void list(
      JsonNode parent, String path, String name, boolean filled, List<String> faults) {
    if (!parent.path(name).isArray() || (filled && parent.path(name).isEmpty())) {
      faults.add(fault(parent, path, name, filled ? "a list with at least one entry" : "a list"));
    }
  }

  private static String fault(JsonNode parent, String path, String name, String wanted) {
    return '"' + path + name + (parent.has(name) ? "\" must be " + wanted : "\" is missing");
  }
}
