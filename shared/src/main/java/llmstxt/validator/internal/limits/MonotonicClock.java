package llmstxt.validator.internal.limits;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;

/** The clock that deadlines follow: how to read it, and how to wait on it. */
public record MonotonicClock(LongSupplier nanoTime, Waiter waiter) {
  public static final MonotonicClock SYSTEM =
      new MonotonicClock(System::nanoTime, MonotonicClock::waitInRealTime);

  /** A timed {@link Future#get}, with the time measured on this clock. */
  @FunctionalInterface
  public interface Waiter {
    <T> T get(Future<T> future, Duration time)
        throws InterruptedException, ExecutionException, TimeoutException;
  }

  public Deadline after(Duration time) {
    return new Deadline(this, nanoTime.getAsLong() + time.toNanos());
  }

  private static <T> T waitInRealTime(Future<T> future, Duration time)
      throws InterruptedException, ExecutionException, TimeoutException {
    return future.get(time.toNanos(), NANOSECONDS);
  }
}
