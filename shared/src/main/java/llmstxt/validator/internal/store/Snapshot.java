package llmstxt.validator.internal.store;

import java.time.Duration;
import java.time.Instant;
import llmstxt.validator.BrowserMode;
import llmstxt.validator.internal.crawl.CrawlTable;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.limits.Limits;
import org.jspecify.annotations.Nullable;

/**
 * The state of a check of all links after one part (one call), stored so that any instance can
 * resume it.
 *
 * @param crawl what was asked so far; empty if no part follows
 * @param checkedAt when its first part ended, in milliseconds since 1970
 * @param nextTime the milliseconds for its next part; 0 if no part follows
 */
public record Snapshot(
    int format,
    Evidence evidence,
    CrawlTable crawl,
    BrowserMode browser,
    long checkedAt,
    long nextTime) {
  static final int FORMAT = 2;

  /** {@code earlier} is the part that this one went on from, if any. */
  public static Snapshot of(
      Check check,
      CrawlTable crawl,
      BrowserMode browser,
      Duration allowed,
      @Nullable Snapshot earlier) {
    long time = check.evidence().wasCutOff() ? allowed.toMillis() : 0;
    // A link that takes longer than a whole part would be cut off every time. So after a part with
    // no progress, the next gets the longest time, once, and then the check ends.
    if (time > 0 && earlier != null && crawl.size() <= earlier.crawl().size()) {
      long longest = Limits.VALIDATION_TIME.toMillis();
      time = Math.max(time, earlier.nextTime()) >= longest ? 0 : longest;
    }
    return new Snapshot(
        FORMAT,
        check.evidence(),
        time == 0 ? CrawlTable.EMPTY : crawl,
        browser,
        check.time().toEpochMilli(),
        time);
  }

  Check check() {
    return new Check(evidence, time(), null);
  }

  public Instant time() {
    return Instant.ofEpochMilli(checkedAt);
  }
}
