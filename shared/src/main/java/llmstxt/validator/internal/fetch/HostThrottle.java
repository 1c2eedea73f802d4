package llmstxt.validator.internal.fetch;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.MonotonicClock;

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

  /** Waits for a permit, which {@link #leave} returns. */
  void enter(Deadline deadline, boolean isRetry) throws FetchException, InterruptedException {
    // In order of arrival, so that a thousand links cannot starve the card or the page. A retry
    // goes first: at the back it would arrive just as the rate limit is used up again.
    Thread self = Thread.currentThread();
    synchronized (this) {
      if (isRetry) {
        waiting.addFirst(self);
      } else {
        waiting.addLast(self);
      }
    }
    try {
      while (!takePermit(deadline)) {
        deadline.within(pause.remaining()).sleep();
      }
    } finally {
      synchronized (this) {
        waiting.remove(self);
        notifyAll();
      }
    }
  }

  /** Waits to be first in line with a permit free, and takes it unless there is a pause. */
  private synchronized boolean takePermit(Deadline deadline)
      throws FetchException, InterruptedException {
    while (!deadline.hasPassed()
        && (busy >= concurrency || !Thread.currentThread().equals(waiting.peek()))) {
      wait(deadline.timeoutMillis());
    }
    if (deadline.hasPassed()) {
      throw new FetchException(Failure.OUT_OF_TIME);
    }
    if (!pause.hasPassed()) {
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
    notifyAll();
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
