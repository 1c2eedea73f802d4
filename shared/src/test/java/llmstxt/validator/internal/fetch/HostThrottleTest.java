package llmstxt.validator.internal.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.MonotonicClock;
import org.junit.jupiter.api.Test;

class HostThrottleTest {
  private final HostThrottle throttle =
      new HostThrottle("tide.test", HostQuota.UNLIMITED, MonotonicClock.SYSTEM);
  private final Deadline deadline = Deadline.after(Duration.ofMinutes(1));
  private final BlockingQueue<String> admitted = new LinkedBlockingQueue<>();

  @Test
  void aRetryGoesFirstAndLinksGoLastEachInOrderOfArrival() throws Exception {
    for (int i = 0; i < Limits.REQUESTS_AT_ONCE_PER_HOST; i++) {
      throttle.enter(deadline, true, false);
    }
    queue("link 1", true, false);
    queue("control 1", false, false);
    queue("link 2", true, false);
    queue("retry", true, true);
    queue("control 2", false, false);
    for (String next : List.of("retry", "control 1", "control 2", "link 1", "link 2")) {
      assertThat(admitted).isEmpty();
      throttle.leave();
      assertThat(admitted.poll(1, java.util.concurrent.TimeUnit.MINUTES)).isEqualTo(next);
    }
  }

  private void queue(String name, boolean isBulk, boolean isRetry) {
    Thread thread =
        new Thread(
            new FutureTask<>(
                () -> {
                  throttle.enter(deadline, isBulk, isRetry);
                  return admitted.add(name);
                }));
    thread.start();
    while (thread.isAlive() && thread.getState() != Thread.State.TIMED_WAITING) {
      Thread.onSpinWait();
    }
  }
}
