package llmstxt.validator.internal.service;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.Options;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;

/** Reads a check's options, which have the same names in a query, in A2A and in MCP. */
public final class Inputs {
  private Inputs() {}

  /** The string under this name, or "". */
  public static String text(JsonNode input, String name) {
    if (input.hasNonNull(name) && !input.path(name).isTextual()) {
      throw invalid(name, input, "a string");
    }
    return Json.string(input.path(name));
  }

  public static Options options(JsonNode input, Options defaults) {
    Options options =
        defaults
            .links(choice(input, "links", defaults.links()))
            .browser(choice(input, "browser", defaults.browser()))
            .fresh(choice(input, "fresh", List.of("false", "true")).equals("true"))
            .fix(choice(input, "fix", List.of("false", "true")).equals("true"))
            .improve(choice(input, "improve", List.of("false", "true")).equals("true"))
            .takeOffers(choice(input, "takeOffers", List.of("false", "true")).equals("true"))
            .source(choice(input, "source", List.of("false", "true")).equals("true"))
            .fullDetail(choice(input, "detail", List.of("summary", "full")).equals("full"))
            .allPlaces(choice(input, "places", List.of("first", "all")).equals("all"));
    return isGiven(input, "timeoutSeconds") ? options.time(time(input)) : options;
  }

  /** One of the values; the first if the option is not given. */
  public static String choice(JsonNode input, String name, List<String> values) {
    String value =
        isGiven(input, name) ? Texts.lower(input.path(name).asText().strip()) : values.get(0);
    if (!values.contains(value)) {
      throw invalid(name, input, "one of " + String.join(", ", values));
    }
    return value;
  }

  private static <E extends Enum<E>> E choice(JsonNode input, String name, E usual) {
    List<E> all = List.of(usual.getDeclaringClass().getEnumConstants());
    List<String> names = all.stream().map(Texts::id).toList();
    return isGiven(input, name) ? all.get(names.indexOf(choice(input, name, names))) : usual;
  }

  /** More than the limit is the limit. */
  private static Duration time(JsonNode input) {
    double seconds = input.path("timeoutSeconds").asDouble();
    if (!(seconds >= 1)) {
      throw invalid(
          "timeoutSeconds", input, "a number from 1 to " + Limits.VALIDATION_TIME.toSeconds());
    }
    return Duration.ofMillis(Math.min((long) (seconds * 1000), Limits.VALIDATION_TIME.toMillis()));
  }

  private static boolean isGiven(JsonNode input, String name) {
    return input.hasNonNull(name)
        && !(input.path(name).isTextual() && input.path(name).textValue().isEmpty());
  }

  private static InvalidInputException invalid(String name, JsonNode input, String wanted) {
    JsonNode value = input.path(name);
    return new InvalidInputException(
        "option-invalid",
        "\""
            + name
            + "\" must be "
            + wanted
            + ", not "
            + Texts.quote(value.isTextual() ? value.textValue() : value)
            + ".");
  }
}
