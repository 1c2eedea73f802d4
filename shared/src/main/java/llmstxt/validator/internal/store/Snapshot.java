package llmstxt.validator.internal.store;

import java.time.Instant;
import llmstxt.validator.BrowserMode;
import llmstxt.validator.Options;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.evidence.LayerEvidence;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.limits.Limits;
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

  /** {@code earlier} is the check that this one went on from, if any. */
  public static Snapshot of(Check check, Options options, @Nullable Evidence earlier) {
    Evidence evidence = check.evidence();
    LlmsTxtEvidence llmsTxt = CheckCache.llmsTxt(evidence);
    boolean wasCutOff =
        llmsTxt.file() instanceof Outcome.Yes
            && evidence.layers().values().stream().anyMatch(LayerEvidence::wasCutOff);
    // A link that takes longer than a whole part would be cut off for ever.
    boolean isStuck =
        earlier != null && llmsTxt.finishedLinks() <= CheckCache.llmsTxt(earlier).finishedLinks();
    long time = options.time().toMillis();
    long longest = Limits.VALIDATION_TIME.toMillis();
    return new Snapshot(
        FORMAT,
        evidence,
        options.browser(),
        check.time().toEpochMilli(),
        !wasCutOff || (isStuck && time >= longest) ? 0 : isStuck ? longest : time);
  }

  public Instant time() {
    return Instant.ofEpochMilli(checkedAt);
  }
}
