package llmstxt.validator.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * Whether the check passes. The headline, the exit code and the baseline all follow this value.
 *
 * @param reason a stable name for the cause of any result but {@code passes}
 * @param message the cause in a sentence, with none of the site's words in it
 * @param cutShort whether the check did not see what it set out to see. It then fails only for a
 *     fault that it did see, and never passes.
 */
public record Decision(Result result, @Nullable String reason, String message, boolean cutShort) {
  /** The three results. */
  public enum Result {
    @JsonProperty("passes")
    PASSES,
    @JsonProperty("fails")
    FAILS,
    @JsonProperty("undecided")
    UNDECIDED
  }
}
