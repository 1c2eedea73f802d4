package llmstxt.validator.internal.fetch;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.LockSupport;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.MonotonicClock;
import org.jspecify.annotations.Nullable;

/**
 * Limits concurrent requests to one host during one check, and backs off when it rate-limits us.
 */
final class HostThrottle {
  /** The shared quota is taken in growing blocks, so that the store is not asked per request. */
  private static final int FIRST_BLOCK = 8;

  private static final int LARGEST_BLOCK = 128;
  private static final Duration USUAL_RETRY_WAIT = Duration.ofMillis(500);

  private final String host;
  private final HostQuota quota;
  private final Deque<Thread> waiting = new ArrayDeque<>();
  private final Deque<Thread> waitingInBulk = new ArrayDeque<>();
  private int concurrency = Limits.REQUESTS_AT_ONCE_PER_HOST;
  private int busy;
  private int refusalsInARow;
  private int retriesAccepted;
  private int retriesRefused;
  private volatile Deadline pause;
  private int leased;
  private int block = FIRST_BLOCK;

  HostThrottle(String host, HostQuota quota, MonotonicClock clock) {
    this.host = host;
    this.quota = quota;
    pause = clock.after(Duration.ZERO);
  }

  /**
   * Waits for a permit, which {@link #leave} returns. Bulk requests go last, so that a thousand
   * links cannot hold up the card, or a control request that other links wait for. A retry goes
   * first: at the back it would arrive just as the rate limit is used up again.
   */
  void enter(Deadline deadline, boolean isBulk, boolean isRetry)
      throws FetchException, InterruptedException {
    Thread self = Thread.currentThread();
    Deque<Thread> queue = isBulk && !isRetry ? waitingInBulk : waiting;
    synchronized (this) {
      if (isRetry) {
        queue.addFirst(self);
      } else {
        queue.addLast(self);
      }
    }
    try {
      while (!deadline.hasPassed()) {
        if (!pause.hasPassed()) {
          deadline.within(pause.remaining()).sleep();
        } else if (takePermit()) {
          return;
        } else {
          LockSupport.parkNanos(this, deadline.remaining().toNanos());
        }
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
      }
      throw new FetchException(Failure.OUT_OF_TIME);
    } finally {
      synchronized (this) {
        queue.remove(self);
        LockSupport.unpark(next());
      }
    }
  }

  /** Whose turn it is, if a permit is free. Only that thread is woken. */
  private synchronized @Nullable Thread next() {
    return busy >= concurrency ? null : (waiting.isEmpty() ? waitingInBulk : waiting).peek();
  }

  private synchronized boolean takePermit() throws FetchException {
    if (!Thread.currentThread().equals(next()) || !pause.hasPassed()) {
      return false;
    }
    if (refusalsInARow >= Limits.REFUSALS_IN_A_ROW || !lease()) {
      throw new FetchException(Failure.HOST_LIMIT);
    }
    busy++;
    return true;
  }

  private boolean lease() {
    if (leased == 0) {
      while (block > 0 && !quota.take(host, block)) {
        block /= 2;
      }
      if (block == 0) {
        return false;
      }
      leased = block;
      block = Math.min(LARGEST_BLOCK, block * 2);
    }
    leased--;
    return true;
  }

  synchronized void leave() {
    busy--;
    LockSupport.unpark(next());
  }

  /**
   * Slows down if the answer is a rate limiter's, and says whether to ask again.
   *
   * <p>A 429, or a 503 with Retry-After, always counts as rate limiting. A bare 503 is what nginx's
   * limiter sends, and also what a failing server sends, so it counts only while retries succeed.
   */
  synchronized boolean heed(Answer.Served answer, int retries) {
    String hint = answer.header("Retry-After");
    if (answer.status() != 429 && answer.status() != 503) {
      refusalsInARow = 0;
      retriesAccepted += retries > 0 ? 1 : 0;
      return false;
    }
    retriesRefused += retries > 0 ? 1 : 0;
    boolean waitingHelps = retries < Limits.RETRIES && retriesRefused <= retriesAccepted;
    if (answer.status() == 429 || !hint.isEmpty()) {
      refusalsInARow++;
      slowDown(retryWait(hint));
      return retries == 0 || waitingHelps;
    }
    if (waitingHelps) {
      slowDown(USUAL_RETRY_WAIT);
    } else if (retriesAccepted == 0) {
      concurrency = Limits.REQUESTS_AT_ONCE_PER_HOST;
    }
    return waitingHelps;
  }

  /** The wait that the host asks for, up to our limit. A date counts as "long". */
  private static Duration retryWait(String hint) {
    if (hint.isEmpty() || hint.equals("0")) {
      return USUAL_RETRY_WAIT;
    }
    return hint.matches("\\d{1,6}") && Long.parseLong(hint) < Limits.RETRY_WAIT.toSeconds()
        ? Duration.ofSeconds(Long.parseLong(hint))
        : Limits.RETRY_WAIT;
  }

  /** Pauses, and halves the concurrency. Further refusals during the pause change nothing. */
  private void slowDown(Duration wait) {
    if (pause.hasPassed()) {
      concurrency = Math.max(1, concurrency / 2);
      pause = pause.clock().after(wait);
    }
  }
}
