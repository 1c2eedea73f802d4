package llmstxt.validator.internal.store;

import java.time.Instant;
import llmstxt.validator.BrowserMode;
import llmstxt.validator.Options;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.evidence.LayerEvidence;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.report.Layer;
import org.jspecify.annotations.Nullable;

/**
 * A check of all links as one answer showed it, kept so that any instance can go on from there.
 *
 * @param evidence with the verdicts that there are so far
 * @param checkedAt when its first part ended, in milliseconds since 1970
 * @param nextTime the milliseconds for its next part; 0 if more time would tell no more
 */
public record Snapshot(
    int format, Evidence evidence, BrowserMode browser, long checkedAt, long nextTime) {
  static final int FORMAT = 1;

  /** {@code earlier} is the part that this one went on from, if any. */
  public static Snapshot of(Check check, Options options, @Nullable Snapshot earlier) {
    Evidence evidence = check.evidence();
    boolean wasCutOff =
        evidence.layers().get(Layer.LLMS_TXT) instanceof LlmsTxtEvidence llmsTxt
            && llmsTxt.file() instanceof Outcome.Yes
            && evidence.layers().values().stream().anyMatch(LayerEvidence::wasCutOff);
    long time = wasCutOff ? options.time().toMillis() : 0;
    // A link that takes longer than a whole part would be cut off for ever. So a part that got
    // nowhere is offered the longest time, once, and then the check ends.
    if (wasCutOff && earlier != null && evidence.progress() <= earlier.evidence().progress()) {
      long longest = Limits.VALIDATION_TIME.toMillis();
      time = Math.max(time, earlier.nextTime()) >= longest ? 0 : longest;
    }
    return new Snapshot(FORMAT, evidence, options.browser(), check.time().toEpochMilli(), time);
  }

  public Instant time() {
    return Instant.ofEpochMilli(checkedAt);
  }
}
