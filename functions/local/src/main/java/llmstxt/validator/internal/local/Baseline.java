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
import java.util.function.Predicate;
import java.util.stream.Stream;
import llmstxt.validator.internal.judge.Fault;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Status;
import org.jspecify.annotations.Nullable;

/** The faults that a site is known to have, so that only new ones fail a check. */
final class Baseline {
  private static final int FORMAT = 1;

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

  static Baseline read(String file) {
    JsonNode json;
    try {
      json = Json.MAPPER.readTree(LocalFile.text(file));
    } catch (JsonProcessingException e) {
      throw LocalFile.unusable(
          file,
          "is not a baseline: its JSON is invalid"
              + (e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr())
              + ". Look for a stray or a missing comma");
    }
    if (json.path("format").asInt() > FORMAT) {
      throw LocalFile.unusable(file, "is a baseline of a later release. Update this program");
    }
    if (json.path("format").asInt() != FORMAT || !json.path("faults").isArray()) {
      throw LocalFile.unusable(file, "is not a baseline. Write one with --write-baseline");
    }
    Baseline baseline = new Baseline();
    json.path("faults")
        .forEach(
            fault ->
                baseline.add(
                    new Entry(
                        fault.path("input").asText(),
                        fault.path("rule").asText(),
                        fault.path("fingerprint").asText(),
                        fault.path("message").asText())));
    return baseline;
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

  Predicate<String> knows(String input) {
    return fingerprint -> entries.containsKey(input + " " + fingerprint);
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
    return "{\n  \"format\": " + FORMAT + ",\n  \"faults\": [" + faults + "\n  ]\n}\n";
  }
}
