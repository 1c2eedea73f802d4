package llmstxt.validator.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a check found.
 *
 * @param url what was checked; null for a draft without a URL
 * @param score 0 to 100 for the llms.txt alone: 0 when it is absent, null when it is unknown
 * @param deductions what the score lacks of 100, largest first
 * @param complete false when time ran out, or most links asked gave no verdict
 * @param incomplete why the report is not complete
 * @param webmcp null for a draft
 * @param a2a null for a draft
 * @param findings worst first
 * @param fixed the corrected file, when it was asked for and some finding has a safe edit
 * @param checkedAt an ISO 8601 instant
 */
public record Report(
    @Nullable String url,
    @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Integer score,
    List<Deduction> deductions,
    boolean complete,
    @Nullable String incomplete,
    LlmsTxt llmsTxt,
    @Nullable WebMcp webmcp,
    @Nullable A2a a2a,
    List<Finding> findings,
    @Nullable String fixed,
    @Nullable Fix fix,
    String checkedAt,
    boolean cached,
    int rulesVersion) {
  /**
   * What the safe edits achieve.
   *
   * @param score the score that the corrected file would get
   * @param rules the rules whose edits were applied
   * @param omitted why {@code fixed} is left out, if it is
   */
  public record Fix(@Nullable Integer score, List<String> rules, @Nullable String omitted) {}
}
