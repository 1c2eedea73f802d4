package llmstxt.validator.internal.aws;

import static java.util.Objects.requireNonNullElse;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;
import llmstxt.validator.internal.store.Store;
import llmstxt.validator.internal.text.Json;
import org.jspecify.annotations.Nullable;

/**
 * Bounds what a sick store can add to a request. After several failures in a row, or once lost time
 * has added up, ordinary calls rest for longer than any request lasts. Those that insist go on.
 */
final class CircuitBreaker {
  private static final Duration REST = Duration.ofSeconds(30);
  private static final Duration USUAL = Duration.ofMillis(60);
  private static final Duration PATIENCE = Duration.ofMillis(650);
  private static final Duration RETRY_WAIT = Duration.ofMillis(25);
  private static final int FAILURES_IN_A_ROW = 3;
  private static final int CALLS_AT_ONCE = 4;

  private final InstantSource clock;
  private final Consumer<String> log;
  private final Semaphore turns = new Semaphore(CALLS_AT_ONCE);
  private Instant restUntil = Instant.MIN;
  private Duration lost = Duration.ZERO;
  private Instant lastCall = Instant.MIN;
  private int failures;

  CircuitBreaker(InstantSource clock, Consumer<String> log) {
    this.clock = clock;
    this.log = log;
  }

  /** A call that insists is made during a rest too, and otherwise is tried twice. */
  <T> T call(boolean insists, Supplier<T> call) {
    try {
      return attempt(insists, call);
    } catch (Store.Unavailable e) {
      if (!insists || isResting()) {
        throw e;
      }
      java.util.concurrent.locks.LockSupport.parkNanos(RETRY_WAIT.toNanos());
      return attempt(true, call);
    }
  }

  private <T> T attempt(boolean insists, Supplier<T> call) {
    turns.acquireUninterruptibly();
    Instant start = clock.instant();
    try {
      if (!insists && isResting()) {
        throw new Store.Unavailable("DynamoDB is being left alone", null);
      }
      T result = call.get();
      note(start, null);
      return result;
    } catch (software.amazon.awssdk.core.exception.SdkException | UncheckedIOException e) {
      note(start, e.getClass().getSimpleName());
      throw new Store.Unavailable("DynamoDB failed", e);
    } finally {
      turns.release();
    }
  }

  private synchronized boolean isResting() {
    return clock.instant().isBefore(restUntil);
  }

  /** Quick answers pay lost time off, and end a rest. */
  private synchronized void note(Instant start, @Nullable String failure) {
    Instant now = clock.instant();
    // After a restore or an idle spell, an answer is slow for reasons of our own.
    boolean isCold = start.isAfter(lastCall.plus(REST));
    // Calls that were under way together lost their time together, and fail as one.
    boolean isAlone = !start.isBefore(lastCall);
    Duration time = Duration.between(isAlone ? start : lastCall, now);
    lastCall = now;
    if (isCold) {
      lost = Duration.ZERO;
      failures = 0;
    }
    failures = failure == null ? 0 : failures + (isAlone ? 1 : 0);
    if (failure == null && Duration.between(start, now).compareTo(USUAL) <= 0 && isResting()) {
      restUntil = Instant.MIN;
    }
    if (isResting() || (isCold && failure == null)) {
      return;
    }
    // No single call uses up the patience.
    Duration counted = Collections.min(List.of(time.minus(USUAL), PATIENCE.minus(USUAL)));
    lost = Collections.max(List.of(Duration.ZERO, lost.plus(counted)));
    if (failures >= FAILURES_IN_A_ROW || lost.compareTo(PATIENCE) > 0) {
      restUntil = now.plus(REST);
      lost = Duration.ZERO;
      log.accept(
          Json.object()
              .put("event", "store-unavailable")
              .put("cause", requireNonNullElse(failure, "slow"))
              .toString());
    }
  }
}
