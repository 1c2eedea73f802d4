package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.judge.Fault;
import llmstxt.validator.internal.rules.Known;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Status;
import org.jspecify.annotations.Nullable;

/** The faults that a site is known to have, and what agents got from it then. */
final class Baseline {
  /** Format 1 is the same without "gets". */
  private static final int FORMAT = 2;

  private static final Pattern CONFLICT = Pattern.compile("(?m)^(?:<{7}|>{7})");

  /**
   * A fault is known by its input and its fingerprint. The rest is for those who review the file.
   *
   * @param input "" where only one input is checked, so that it may be a preview one day and a
   *     folder the next
   */
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  record Entry(@Nullable String input, String rule, String fingerprint, @Nullable String message) {
    private String key() {
      return requireNonNullElse(input, "") + " " + fingerprint;
    }
  }

  private final Map<String, Entry> entries = new LinkedHashMap<>();

  private final Map<String, LlmsTxt.Gets> gets = new TreeMap<>();

  static Baseline read(String file) {
    JsonNode json = parse(file);
    if (json.path("format").asInt() > FORMAT) {
      throw LocalFile.unusable(file, "is a baseline of a later release. Update this program");
    } else if (json.path("format").asInt() < 1 || !json.path("faults").isArray()) {
      throw damaged(
          file,
          json.has("findings")
              ? "it is a report"
              : json.path("format").asInt() < 1
                  ? "it has no \"format\" number"
                  : "it has no list of \"faults\"");
    }
    Baseline baseline = new Baseline();
    for (JsonNode fault : json.path("faults")) {
      if (!fault.path("fingerprint").isTextual()) {
        throw damaged(file, "the fault " + Texts.quote(fault) + " has no \"fingerprint\"");
      }
      baseline.add(
          new Entry(
              fault.path("input").asText(),
              fault.path("rule").asText(),
              fault.path("fingerprint").asText(),
              fault.path("message").asText()));
    }
    if (json.path("format").asInt() > 1 && !json.path("gets").isArray()) {
      throw damaged(file, "it has no list of \"gets\"");
    }
    for (JsonNode site : json.path("gets")) {
      if (!site.path("links").isInt()
          || !(site.path("characters").isIntegralNumber()
              || site.path("characters").isMissingNode())) {
        throw damaged(file, "\"links\" or \"characters\" is no number in " + Texts.quote(site));
      }
      baseline.add(
          site.path("input").asText(),
          new LlmsTxt.Gets(
              site.path("links").asInt(),
              site.has("characters") ? site.path("characters").asLong() : null));
    }
    return baseline;
  }

  private static JsonNode parse(String file) {
    String text = LocalFile.text(file);
    Matcher conflict = CONFLICT.matcher(text);
    if (text.isBlank()) {
      throw damaged(file, "it is empty");
    } else if (conflict.find()) {
      throw damaged(
          file,
          "it has a merge conflict at line " + text.substring(0, conflict.end()).lines().count());
    }
    try {
      return Json.MAPPER.readTree(text);
    } catch (JsonProcessingException e) {
      throw damaged(
          file,
          !text.strip().startsWith("{")
              ? "it is not JSON"
              : String.valueOf(e.getOriginalMessage()).contains("end-of-input")
                  ? "it breaks off before its end"
                  : "its JSON is invalid"
                      + (e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr())
                      + ", perhaps by a stray or a missing comma");
    }
  }

  private static InvalidInputException damaged(String file, String how) {
    return LocalFile.unusable(
        file, "is not a baseline: " + how + ". Restore it, or write one with --write-baseline");
  }

  /** Every fault of a report. A layer that is absent or broken is one too. */
  static List<Entry> entriesOf(String input, Report report, Set<Layer> layers) {
    return Stream.concat(
            Fault.all(report).stream()
                .filter(
                    fault ->
                        fault.finding().severity() != Severity.INFO
                            && layers.contains(fault.finding().layer()))
                .map(
                    fault ->
                        new Entry(
                            input, fault.finding().rule(), fault.fingerprint(), fault.message())),
            report.layers().entrySet().stream()
                .filter(
                    layer ->
                        layers.contains(layer.getKey())
                            && Set.of(Status.ABSENT, Status.BROKEN)
                                .contains(layer.getValue().status()))
                .map(
                    layer ->
                        new Entry(
                            input,
                            "status",
                            Fault.fingerprint(layer.getKey(), layer.getValue().status()),
                            layer.getValue().summary())))
        .toList();
  }

  synchronized void add(Entry entry) {
    entries.put(entry.key(), entry);
  }

  synchronized void add(String input, LlmsTxt.Gets ofInput) {
    gets.put(input, ofInput);
  }

  Known of(String input) {
    return new Known(
        fingerprint -> entries.containsKey(input + " " + fingerprint), gets.get(input));
  }

  /** The faults of this input that are recorded, and not among those seen now. */
  List<Entry> without(String input, List<Entry> seen) {
    Set<String> keys = seen.stream().map(Entry::key).collect(toSet());
    return entries.values().stream()
        .filter(entry -> input.equals(entry.input()) && !keys.contains(entry.key()))
        .toList();
  }

  int size() {
    return entries.size();
  }

  /**
   * One fault a line, in an order that does not depend on where they stand, so that a diff shows
   * just what changed.
   */
  String text() {
    String faults =
        entries.values().stream()
            .sorted(
                Comparator.comparing(
                        (Entry entry) -> entry.input() + " " + entry.rule() + " " + entry.message())
                    .thenComparing(Entry::fingerprint))
            .map(entry -> "\n    " + Texts.escapeUnsafe(Json.write(entry)))
            .collect(joining(","));
    String sites =
        gets.entrySet().stream()
            .map(
                site ->
                    "\n    "
                        + Texts.escapeUnsafe(
                            Json.write(
                                (site.getKey().isEmpty()
                                        ? Json.object()
                                        : Json.object().put("input", site.getKey()))
                                    .setAll(Json.tree(site.getValue())))))
            .collect(joining(","));
    return "{\n  \"format\": "
        + FORMAT
        + ",\n  \"gets\": ["
        + sites
        + "\n  ],\n  \"faults\": ["
        + faults
        + "\n  ]\n}\n";
  }
}
