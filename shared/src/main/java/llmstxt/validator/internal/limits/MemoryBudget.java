package llmstxt.validator.internal.limits;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;

/**
 * One check's share of the heap. Only so many checks run at once, and large texts, which take many
 * times their size once parsed, draw on one pool. The check that drew on the pool first never
 * waits, so that a text of any size can be read and checks cannot deadlock.
 */
public final class MemoryBudget implements AutoCloseable {
  private static final long HEAP = Runtime.getRuntime().maxMemory();
  private static final Semaphore CHECKS =
      new Semaphore((int) Math.max(2, HEAP / Limits.HEAP_PER_CHECK), true);

  /** The bytes that each check has drawn, in the order in which they first asked. */
  private static final Map<MemoryBudget, Long> DRAWN = new LinkedHashMap<>();

  private boolean isClosed;

  private MemoryBudget() {}

  /**
   * Blocks until another check may start. Every check ends by its deadline, so the wait ends too.
   */
  public static MemoryBudget enter() {
    CHECKS.acquireUninterruptibly();
    return new MemoryBudget();
  }

  /** Reserves memory for a text that is already loaded, waiting as long as it takes. */
  public void fit(long bytes) {
    if (bytes > Limits.SMALL_BYTES) {
      draw(bytes, Deadline.after(Duration.ofDays(1)));
    }
  }

  /** Reserves memory for these bytes, waiting until the deadline. Returns whether it did. */
  public boolean draw(long bytes, Deadline deadline) {
    synchronized (DRAWN) {
      if (isClosed) {
        return false;
      }
      DRAWN.putIfAbsent(this, 0L);
      while (!equals(DRAWN.keySet().iterator().next())
          && DRAWN.values().stream().mapToLong(Long::longValue).sum() + bytes
              > HEAP / Limits.HEAP_PER_BYTE) {
        if (deadline.hasPassed()) {
          return false;
        }
        try {
          DRAWN.wait(deadline.timeoutMillis());
        } catch (InterruptedException e) {
          Thread.currentThread().interrupt();
          return false;
        }
        if (isClosed) {
          return false;
        }
      }
      DRAWN.merge(this, bytes, Long::sum);
      return true;
    }
  }

  @Override
  public void close() {
    synchronized (DRAWN) {
      isClosed = true;
      DRAWN.remove(this);
      DRAWN.notifyAll();
    }
    CHECKS.release();
  }
}
