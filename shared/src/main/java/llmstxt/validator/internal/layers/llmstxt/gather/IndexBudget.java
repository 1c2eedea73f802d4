package llmstxt.validator.internal.layers.llmstxt.gather;

import llmstxt.validator.LinkMode;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.limits.Limits;

/** How much more of a site's nested indexes one check may read and hold. */
final class IndexBudget {
  /** Roughly the bytes of heap that a parsed file takes for each byte, and each line or link. */
  private static final int HEAP_PER_BYTE = 8;

  private static final int HEAP_PER_PART = 512;

  private final boolean isSample;
  private int files;
  private long bytes;
  private long heap = Runtime.getRuntime().maxMemory() / 4;

  IndexBudget(LinkMode links, long shares) {
    isSample = links != LinkMode.ALL;
    files = isSample ? Limits.NESTED_FILES_IN_A_SAMPLE : Limits.NESTED_FILES;
    bytes = shares * Limits.NESTED_BYTES;
  }

  /**
   * Whether only a sample is checked. Indexes past the budget then do not make the check
   * incomplete.
   */
  boolean isSample() {
    return isSample;
  }

  /** How many of these to ask for now. They come in batches, since each may take megabytes. */
  int take(int wanted) {
    int taken =
        bytes <= 0 || heap <= 0
            ? 0
            : Math.min(Math.min(wanted, files), Limits.REQUESTS_AT_ONCE_PER_HOST);
    files -= taken;
    return taken;
  }

  /** Charges the index to the budget, and returns whether it fits. */
  boolean hold(Document index) {
    int size = index.source().size();
    bytes -= size;
    heap -=
        (long) size * HEAP_PER_BYTE
            + ((long) index.source().lineCount() + index.links().size()) * HEAP_PER_PART;
    return bytes >= 0 && heap >= 0;
  }
}
