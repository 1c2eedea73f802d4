package llmstxt.validator.internal.evidence;

import llmstxt.validator.internal.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * A question that a check could not answer. A report with any is not complete.
 *
 * @param reason a stable name for the cause
 * @param summary a sentence with none of the site's words in it
 * @param detail what was asked, and what came back
 */
public record Doubt(String reason, String summary, @Nullable Message detail) {
  public static final String OUT_OF_TIME = "out-of-time";

  /** Whether the caller chose to leave this open, as with links that are not in a sample. */
  public boolean wasChosen() {
    return reason.equals("offline");
  }
}
