package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.history.Scope;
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
  /**
   * Format 1 has no "gets", and its paths start from the working folder and not from the file's.
   */
  private static final int FORMAT = 2;

  private static final int MEGABYTES = 20;
  private static final Pattern CONFLICT = Pattern.compile("(?m)^(?:<{7}|>{7})");

  /**
   * A fault is known by its input and its fingerprint. The rest is for those who review the file.
   *
   * @param file the path of the page or the nested index that it is in
   * @param input as {@link #key} gives it. Format 1 has "" where only one input was checked.
   */
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  record Entry(
      @Nullable String input,
      String rule,
      String fingerprint,
      @Nullable String message,
      @Nullable String file) {
    private Entry of(String other) {
      return new Entry(other, rule, fingerprint, message, file);
    }

    private String key() {
      return requireNonNullElse(input, "") + " " + fingerprint;
    }
  }

  private final Map<String, Entry> entries = new LinkedHashMap<>();

  private final Map<String, LlmsTxt.Gets> gets = new TreeMap<>();

  private final Set<String> inputs = new HashSet<>();
  private boolean namesOnlyInput = true;

  /** The same for every spelling of an input: a file's real path, or a site's address. */
  static String key(String input, boolean isSite) {
    try {
      return input.isEmpty() || input.equals("-")
          ? input
          : isSite
              ? Urls.siteKey(Target.parse(input).url().toString())
              : Destination.real(input).toString();
    } catch (IOException | InvalidPathException | InvalidInputException e) {
      // The check of this input will say what is wrong with it.
      return input;
    }
  }

  private static boolean isPath(String key) {
    return new File(key).isAbsolute();
  }

  private static String keyOf(String recorded, String file, boolean isFormatOne) {
    boolean isSite =
        recorded.contains("://")
            || (isFormatOne && LocalFile.isSite(recorded) && !new File(recorded).exists());
    return key(
        isFormatOne || isSite || recorded.matches("-?") || isPath(recorded)
            ? recorded
            : new File(new File(file).getParent(), recorded).getPath(),
        isSite);
  }

  /** A path is written from the baseline's folder, so that it holds in every checkout. */
  private static String recorded(String key, Path file) {
    Path folder = requireNonNull(file.getParent());
    return isPath(key) && Objects.equals(Path.of(key).getRoot(), folder.getRoot())
        ? "./" + folder.relativize(Path.of(key)).toString().replace(File.separatorChar, '/')
        : key;
  }

  /**
   * The recorded input that stands for this one of a run's inputs. A baseline of one input also
   * serves another, so that it may be a preview one day and a folder the next, but not a file that
   * lies beside its own.
   */
  String match(String key, List<String> run) {
    if (inputs.contains(key) || inputs.size() != 1) {
      return key;
    }
    String only = inputs.iterator().next();
    boolean isOtherFile =
        isPath(only) && isPath(key) && new File(only).isFile() && new File(key).isFile();
    return only.isEmpty() || (namesOnlyInput && run.size() == 1 && !isOtherFile) ? only : key;
  }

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
    boolean isFormatOne = json.path("format").asInt() == 1;
    baseline.namesOnlyInput = !isFormatOne;
    Map<String, String> keys = new HashMap<>();
    Function<JsonNode, String> input =
        item ->
            keys.computeIfAbsent(
                item.path("input").asText(), name -> keyOf(name, file, isFormatOne));
    for (JsonNode fault : json.path("faults")) {
      if (!fault.path("fingerprint").isTextual()) {
        throw damaged(file, "the fault " + Texts.quote(fault) + " has no \"fingerprint\"");
      }
      baseline.add(
          new Entry(
              input.apply(fault),
              fault.path("rule").asText(),
              fault.path("fingerprint").asText(),
              fault.path("message").asText(),
              isFormatOne ? Scope.ANYWHERE : fault.path("file").textValue()));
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
          input.apply(site),
          new LlmsTxt.Gets(
              site.path("links").asInt(),
              site.has("characters") ? site.path("characters").asLong() : null));
    }
    return baseline;
  }

  private static JsonNode parse(String file) {
    String text = LocalFile.text(file, MEGABYTES);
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
                            input,
                            fault.finding().rule(),
                            fault.fingerprint(),
                            fault.message(),
                            fault.file() == null
                                ? null
                                : fault.file().replaceFirst("^\\w+://[^/]+", ""))),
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
                            layer.getValue().summary(),
                            null)))
        .toList();
  }

  synchronized void add(Entry entry) {
    entries.put(entry.key(), entry);
    inputs.add(requireNonNullElse(entry.input(), ""));
  }

  synchronized void add(String input, LlmsTxt.Gets ofInput) {
    gets.put(input, ofInput);
    inputs.add(input);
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
  String text(Path file) {
    String faults =
        entries.values().stream()
            .map(entry -> entry.of(recorded(requireNonNullElse(entry.input(), ""), file)))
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
                                Json.object()
                                    .put("input", recorded(site.getKey(), file))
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
