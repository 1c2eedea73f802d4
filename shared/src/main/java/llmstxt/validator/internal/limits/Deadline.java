package llmstxt.validator.internal.limits;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;

/** A moment on the monotonic clock by which work must end. */
public record Deadline(long nanoTime) {
  public static Deadline after(Duration time) {
    return new Deadline(System.nanoTime() + time.toNanos());
  }

  /** This deadline, or {@code time} from now if that comes first. */
  public Deadline within(Duration time) {
    Deadline other = after(time);
    return other.nanoTime - nanoTime < 0 ? other : this;
  }

  /** The time left, never negative. */
  public Duration remaining() {
    return Duration.ofNanos(Math.max(0, nanoTime - System.nanoTime()));
  }

  /** The time left for an API that takes 0 to mean "for ever": at least 1, rounded up. */
  public int timeoutMillis() {
    return (int) Math.min(Integer.MAX_VALUE, remaining().toMillis() + 1);
  }

  public boolean hasPassed() {
    return nanoTime - System.nanoTime() <= 0;
  }

  /** The future's value, or nothing if the deadline comes first. Its failure is rethrown. */
  public <T> Optional<T> await(Future<T> future) {
    try {
      return Optional.of(future.get(remaining().toNanos(), NANOSECONDS));
    } catch (TimeoutException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    } catch (ExecutionException e) {
      throw new CompletionException(e.getCause());
    }
  }
}
