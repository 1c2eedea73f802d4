package llmstxt.validator.internal.evidence;

import llmstxt.validator.internal.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * A question that a check could not answer. A report with any is not complete.
 *
 * @param id the reason as the report names it
 * @param summary a sentence with none of the site's words in it
 * @param detail what was asked, and what came back
 * @param cutsShort whether so much went unseen that the check cannot pass
 */
public record OpenQuestion(
    Reason reason, String id, String summary, @Nullable Message detail, boolean cutsShort) {
  public OpenQuestion cuttingShort() {
    return new OpenQuestion(reason, id, summary, detail, true);
  }

  /** Whether the caller chose to leave this open, as with links that are not in a sample. */
  public boolean wasChosen() {
    return reason == Reason.OFFLINE || reason == Reason.NOT_OPENED;
  }
}
