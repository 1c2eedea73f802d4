package llmstxt.validator.internal.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Place;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Reports as SARIF 2.1.0, for code scanning. Each listed place is a result. */
public final class SarifReport {
  /** GitHub refuses a run with more. */
  private static final int MOST_RESULTS = 25_000;

  private static final List<String> LEVELS = List.of("error", "warning", "note");
  private static final String NOT_CHECKED = "check-incomplete";

  private final ObjectNode log =
      Json.object()
          .put("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
          .put("version", "2.1.0");
  private final ObjectNode run = log.putArray("runs").addObject();
  private final ArrayNode rules =
      run.putObject("tool").putObject("driver").put("name", "llms.txt Validator").putArray("rules");
  private final ArrayNode results = run.put("columnKind", "utf16CodeUnits").putArray("results");
  private final ObjectNode invocation =
      run.putArray("invocations").addObject().put("executionSuccessful", true);
  private final ArrayNode scores = run.putObject("properties").putArray("reports");
  private final Map<String, Integer> ruleIndexes = new HashMap<>();

  /** {@code artifact} is the file's URL, or its path as a relative URI. */
  public SarifReport add(Report report, String artifact) {
    return add(report, artifact, address -> address, null);
  }

  /**
   * {@code names} gives the artifact of a page or a nested index. {@code isKnown} says whether a
   * baseline holds a fingerprint.
   */
  public SarifReport add(
      Report report,
      String artifact,
      UnaryOperator<String> names,
      @Nullable Predicate<String> isKnown) {

    scores
        .addObject()
        .put("artifact", uri(artifact))
        .put("score", report.score())
        .put("complete", report.complete())
        .put("summary", Phrases.score(report))
        .put("first", Phrases.firstStep(report).orElse(null))
        .set("decision", Json.tree(report.decision()));
    if (report.decision().cutShort()) {
      addFailure(artifact, requireNonNullElse(report.incomplete(), report.decision().message()));
    }
    int first = results.size();
    report
        .findings()
        .forEach(
            finding ->
                add(
                    finding,
                    finding.layer() == Layer.LLMS_TXT
                            || finding.url() == null
                            || !finding.url().startsWith("http")
                        ? artifact
                        : finding.url(),
                    names));
    for (int i = first; isKnown != null && i < results.size(); i++) {
      ObjectNode result = (ObjectNode) results.get(i);
      result.put(
          "baselineState",
          isKnown.test(result.path("partialFingerprints").path("occurrence/v1").asText())
              ? "unchanged"
              : "new");
    }
    return this;
  }

  /**
   * Results that are missing from a check that did not finish are not thereby mended, so the run
   * says that it failed, and has a result.
   */
  public void addFailure(String artifact, String why) {
    invocation.put("executionSuccessful", false);
    invocation
        .withArrayProperty("toolExecutionNotifications")
        .addObject()
        .put("level", "error")
        .putObject("message")
        .put("text", plain(why));
    int index =
        ruleIndexes.computeIfAbsent(
            NOT_CHECKED,
            id -> {
              rules
                  .addObject()
                  .put("id", id)
                  .putObject("shortDescription")
                  .put("text", "The check did not finish");
              return rules.size() - 1;
            });
    result(NOT_CHECKED, index, "error", why, artifact, 1);
  }

  /** Code scanning wants a line, even for what concerns the whole file. */
  private ObjectNode result(
      String rule, int index, String level, String text, String artifact, int line) {
    ObjectNode result =
        results.addObject().put("ruleId", rule).put("ruleIndex", index).put("level", level);
    result.putObject("message").put("text", plain(text));
    ObjectNode location = result.putArray("locations").addObject().putObject("physicalLocation");
    location.putObject("artifactLocation").put("uri", uri(artifact));
    location.putObject("region").put("startLine", line);
    return result;
  }

  /** Square brackets make links in a SARIF message, and braces make placeholders. */
  private static String plain(String text) {
    return text.replaceAll("[\\\\\\[\\]]", "\\\\$0").replaceAll("[{}]", "$0$0");
  }

  private void add(Finding finding, String artifact, UnaryOperator<String> names) {
    int index = ruleIndexes.computeIfAbsent(finding.rule(), id -> describe(finding));
    List<Place> places =
        finding.places().isEmpty()
            ? List.of(
                new Place(
                    null, null, null, null, null, null, null, null, null, finding.fingerprint()))
            : finding.places();
    for (Place place : places) {
      String text =
          Phrases.message(finding, place)
              + " "
              + finding.remedy()
              + (place.suggestion() == null ? "" : " Try " + Texts.quote(place.suggestion()) + ".");
      ObjectNode result =
          result(
              finding.rule(),
              index,
              level(finding),
              text,
              place.file() == null ? artifact : names.apply(place.file()),
              requireNonNullElse(place.line(), 1));
      if (place.column() != null) {
        result
            .withObject("/locations/0/physicalLocation/region")
            .put("startColumn", place.column())
            .put("endColumn", place.endColumn());
      }
      result.putObject("partialFingerprints").put("occurrence/v1", place.fingerprint());
      result.putObject("properties").put("count", finding.count());
    }
  }

  private int describe(Finding finding) {
    ObjectNode rule = rules.addObject().put("id", finding.rule());
    rule.putObject("shortDescription").put("text", finding.title());
    rule.putObject("fullDescription").put("text", finding.why());
    rule.putObject("help").put("text", finding.remedy());
    rule.putObject("defaultConfiguration").put("level", level(finding));
    rule.putObject("properties").putArray("tags").add(Texts.id(finding.basis()));
    return rules.size() - 1;
  }

  private static String level(Finding finding) {
    return finding.severity() == Severity.INFO ? "note" : Texts.id(finding.severity());
  }

  /** GitHub refuses a URI with a scheme, so a web address is given as its host and path. */
  private static String uri(String address) {
    HttpUrl url = Urls.resolve(null, address);
    String path =
        url == null
            ? address
            : Urls.origin(url).replaceFirst("^\\w+://", "")
                + "/"
                + String.join("/", url.pathSegments());
    return URLEncoder.encode(path, UTF_8)
        .replace("+", "%20")
        .replace("%2F", "/")
        .replaceFirst("^//+", "/");
  }

  /**
   * Where there are too many results, the mildest are left out, and those of a baseline before new
   * ones.
   */
  public String render() {
    if (results.size() > MOST_RESULTS) {
      List<JsonNode> kept =
          results
              .valueStream()
              .sorted(
                  Comparator.comparingInt(
                          (JsonNode result) -> LEVELS.indexOf(result.path("level").asText()))
                      .thenComparing(result -> result.path("baselineState").asText()))
              .limit(MOST_RESULTS)
              .toList();
      invocation
          .withArrayProperty("toolExecutionNotifications")
          .addObject()
          .put("level", "warning")
          .putObject("message")
          .put(
              "text",
              Texts.count(results.size() - MOST_RESULTS, "result")
                  + " of the mildest kinds are left out, since code scanning takes no more.");
      results.removeAll().addAll(kept);
    }
    return log.toPrettyString() + "\n";
  }
}
