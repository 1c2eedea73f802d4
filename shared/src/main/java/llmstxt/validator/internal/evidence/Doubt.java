package llmstxt.validator.internal.evidence;

import llmstxt.validator.internal.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * A question that a check could not answer. A report with any is not complete.
 *
 * @param reason a stable name for the cause
 * @param summary a sentence with none of the site's words in it
 * @param detail what was asked, and what came back
 * @param cutsShort whether so much went unseen that the check cannot pass
 */
public record Doubt(String reason, String summary, @Nullable Message detail, boolean cutsShort) {
  public static final String OUT_OF_TIME = "out-of-time";
  public static final String OFFLINE = "offline";

  public Doubt cuttingShort() {
    return new Doubt(reason, summary, detail, true);
  }

  /** Whether the caller chose to leave this open, as with links that are not in a sample. */
  public boolean wasChosen() {
    return reason.equals(OFFLINE) || reason.equals("not-opened");
  }
}
