package llmstxt.validator.internal.limits;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;

/** A moment on a monotonic clock by which work must end. */
public record Deadline(MonotonicClock clock, long nanoTime) {
  /** On the system's clock. Within a check, use the {@link #clock} of the check's deadline. */
  public static Deadline after(Duration time) {
    return MonotonicClock.SYSTEM.after(time);
  }

  public Deadline plus(Duration time) {
    return new Deadline(clock, nanoTime + time.toNanos());
  }

  /** This deadline, or {@code time} from now if that comes first. */
  public Deadline within(Duration time) {
    Deadline other = clock.after(time);
    return other.nanoTime - nanoTime < 0 ? other : this;
  }

  /** The time left, never negative. */
  public Duration remaining() {
    return Duration.ofNanos(Math.max(0, nanoTime - clock.nanoTime().getAsLong()));
  }

  /** The time left for an API that takes 0 to mean "for ever": at least 1, rounded up. */
  public int timeoutMillis() {
    return (int) Math.min(Integer.MAX_VALUE, remaining().toMillis() + 1);
  }

  public boolean hasPassed() {
    return nanoTime - clock.nanoTime().getAsLong() <= 0;
  }

  /** The future's value, or nothing if the deadline comes first. Its failure is rethrown. */
  public <T> Optional<T> await(Future<T> future) {
    while (true) {
      try {
        return Optional.of(clock.waiter().get(future, remaining()));
      } catch (TimeoutException e) {
        if (hasPassed()) {
          return Optional.empty();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return Optional.empty();
      } catch (ExecutionException e) {
        throw new CompletionException(e.getCause());
      }
    }
  }

  /** Waits until the deadline. */
  public void sleep() throws InterruptedException {
    await(new CompletableFuture<>());
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
  }
}
