package llmstxt.validator.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import llmstxt.validator.internal.text.Json;
import org.jspecify.annotations.Nullable;

/**
 * All that a check found.
 *
 * @param url what was checked; null for a draft without a URL
 * @param score 0 to 100 for what an agent gets by following the llms.txt: 0 when it is absent, null
 *     when it is unknown
 * @param verdict the score in one plain sentence
 * @param decision whether the check passes, fails or is undecided
 * @param figures what an agent gets, in up to three plain sentences
 * @param first the index in {@code findings} of the one to mend first: what fails the check, or
 *     else what costs most
 * @param deductions what the score lacks of 100, largest first
 * @param complete false when any question is {@code unanswered}
 * @param incomplete in one sentence, why the report is not complete
 * @param sample present when links were left out of a sample
 * @param unanswered the questions that got no clear answer
 * @param layers those that were checked, which for a draft is the llms.txt alone. In JSON, each is
 *     a field of the report.
 * @param findings worst first; with a baseline, those that have something new lead
 * @param fixed the corrected file, when it was asked for and some finding has a safe edit
 * @param improved the file with the safe edits and with what the site supplied, when asked for
 * @param source the file as it was read, when asked for
 * @param next for a check of all links that ran out of time, what goes on with it: an id for {@code
 *     Validator.resume}, or in the service an address
 * @param self for a site, what gives this very report again for 90 days, in the same way
 * @param linkMode for a site, which links were to be asked: {@code sample}, {@code all} or {@code
 *     none}
 * @param changes how it differs from an earlier report, when asked for
 * @param checkedAt an ISO 8601 instant
 */
@JsonPropertyOrder({
  "url",
  "score",
  "verdict",
  "decision",
  "figures",
  "first",
  "deductions",
  "complete",
  "incomplete",
  "sample",
  "next",
  "unanswered",
  "layers"
})
public record Report(
    @Nullable String url,
    @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Integer score,
    String verdict,
    Decision decision,
    List<String> figures,
    @Nullable Integer first,
    List<Deduction> deductions,
    boolean complete,
    @Nullable String incomplete,
    @Nullable Sample sample,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Unanswered> unanswered,
    @JsonAnyGetter Map<Layer, LayerReport> layers,
    List<Finding> findings,
    @Nullable String fixed,
    @Nullable Fix fix,
    @Nullable String improved,
    @Nullable Improvement improvement,
    @Nullable Text source,
    @Nullable String next,
    @Nullable String self,
    @Nullable String linkMode,
    @Nullable Changes changes,
    String checkedAt,
    boolean cached,
    int rulesVersion) {

  /** Lets a program read the JSON back with Jackson. */
  @JsonCreator
  static Report read(
      @JsonProperty("url") @Nullable String url,
      @JsonProperty("score") @Nullable Integer score,
      @JsonProperty("verdict") String verdict,
      @JsonProperty("decision") Decision decision,
      @JsonProperty("figures") List<String> figures,
      @JsonProperty("first") @Nullable Integer first,
      @JsonProperty("deductions") List<Deduction> deductions,
      @JsonProperty("complete") boolean complete,
      @JsonProperty("incomplete") @Nullable String incomplete,
      @JsonProperty("sample") @Nullable Sample sample,
      @JsonProperty("unanswered") @Nullable List<Unanswered> unanswered,
      @JsonProperty("llmsTxt") LlmsTxt llmsTxt,
      @JsonProperty("webmcp") @Nullable WebMcp webmcp,
      @JsonProperty("a2a") @Nullable A2a a2a,
      @JsonProperty("findings") List<Finding> findings,
      @JsonProperty("fixed") @Nullable String fixed,
      @JsonProperty("fix") @Nullable Fix fix,
      @JsonProperty("improved") @Nullable String improved,
      @JsonProperty("improvement") @Nullable Improvement improvement,
      @JsonProperty("source") @Nullable Text source,
      @JsonProperty("next") @Nullable String next,
      @JsonProperty("self") @Nullable String self,
      @JsonProperty("linkMode") @Nullable String linkMode,
      @JsonProperty("changes") @Nullable Changes changes,
      @JsonProperty("checkedAt") String checkedAt,
      @JsonProperty("cached") boolean cached,
      @JsonProperty("rulesVersion") int rulesVersion,
      @com.fasterxml.jackson.annotation.JsonAnySetter Map<String, JsonNode> others) {
    Map<Layer, LayerReport> layers = new EnumMap<>(Map.of(Layer.LLMS_TXT, llmsTxt));
    Optional.ofNullable(webmcp).ifPresent(report -> layers.put(Layer.WEBMCP, report));
    Optional.ofNullable(a2a).ifPresent(report -> layers.put(Layer.A2A, report));
    for (Layer layer : Layer.values()) {
      if (others.containsKey(layer.id())) {
        layers.put(layer, Json.MAPPER.convertValue(others.get(layer.id()), Signal.class));
      }
    }
    return new Report(
        url,
        score,
        verdict,
        decision,
        figures,
        first,
        deductions,
        complete,
        incomplete,
        sample,
        requireNonNullElse(unanswered, List.of()),
        Collections.unmodifiableMap(layers),
        findings,
        fixed,
        fix,
        improved,
        improvement,
        source,
        next,
        self,
        linkMode,
        changes,
        checkedAt,
        cached,
        rulesVersion);
  }

  /** The same report, with its {@code next} and {@code self} as ends of these addresses. */
  public Report withAddresses(String beforeNext, String beforeSelf) {
    return with(
        next == null ? null : beforeNext + next,
        self == null ? null : beforeSelf + self,
        linkMode,
        changes);
  }

  /** The same report, with the fields that do not come from judging. */
  public Report with(
      @Nullable String next,
      @Nullable String self,
      @Nullable String linkMode,
      @Nullable Changes changes) {
    return new Report(
        url,
        score,
        verdict,
        decision,
        figures,
        first,
        deductions,
        complete,
        incomplete,
        sample,
        unanswered,
        layers,
        findings,
        fixed,
        fix,
        improved,
        improvement,
        source,
        next,
        self,
        linkMode,
        changes,
        checkedAt,
        cached,
        rulesVersion);
  }

  /** The same report with at most this many places for each finding, and perhaps no outlines. */
  public Report cut(int places, boolean keepsOutlines) {
    Map<Layer, LayerReport> kept = new EnumMap<>(layers);
    kept.put(Layer.LLMS_TXT, keepsOutlines ? llmsTxt() : llmsTxt().withoutOutlines());
    return new Report(
        url,
        score,
        verdict,
        decision,
        figures,
        first,
        deductions,
        complete,
        incomplete,
        sample,
        unanswered,
        Collections.unmodifiableMap(kept),
        findings.stream().map(finding -> finding.cut(places)).toList(),
        fixed,
        fix,
        improved,
        improvement,
        source,
        next,
        self,
        linkMode,
        changes,
        checkedAt,
        cached,
        rulesVersion);
  }

  public LlmsTxt llmsTxt() {
    return (LlmsTxt) requireNonNull(layers.get(Layer.LLMS_TXT));
  }

  /** Null if the layer was not checked, as for a draft. */
  public @Nullable WebMcp webmcp() {
    return (WebMcp) layers.get(Layer.WEBMCP);
  }

  /** Null if the layer was not checked, as for a draft. */
  public @Nullable A2a a2a() {
    return (A2a) layers.get(Layer.A2A);
  }

  /**
   * What the safe edits achieve.
   *
   * @param score the score that the corrected file would get
   * @param rules the rules whose edits were applied
   * @param omitted why {@code fixed} is left out, if it is
   */
  public record Fix(@Nullable Integer score, List<String> rules, @Nullable String omitted) {}

  /** How many distinct links the file and its nested indexes have, and how many were chosen. */
  public record Sample(int chosen, int total) {}

  /**
   * A file's text, without a byte-order mark.
   *
   * @param encoding what its bytes were read as
   */
  public record Text(String text, String encoding) {}
}
