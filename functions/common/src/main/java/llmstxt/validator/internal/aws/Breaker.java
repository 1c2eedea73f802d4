package llmstxt.validator.internal.aws;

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

/**
 * Bounds what a sick store can add to a request. After a failure, or once slow answers have added
 * up, the store is left alone for longer than any request lasts.
 */
final class Breaker {
  private static final Duration REST = Duration.ofSeconds(30);
  private static final Duration USUAL = Duration.ofMillis(60);
  private static final Duration PATIENCE = Duration.ofMillis(250);
  private static final int CALLS_AT_ONCE = 4;

  private final InstantSource clock;
  private final Consumer<String> log;
  private final Semaphore turns = new Semaphore(CALLS_AT_ONCE);
  private Instant restUntil = Instant.MIN;
  private Duration delay = Duration.ZERO;
  private boolean isWarm;

  Breaker(InstantSource clock, Consumer<String> log) {
    this.clock = clock;
    this.log = log;
  }

  <T> T call(Supplier<T> call) {
    turns.acquireUninterruptibly();
    try {
      Instant start = begin();
      T result = call.get();
      end(Duration.between(start, clock.instant()));
      return result;
    } catch (software.amazon.awssdk.core.exception.SdkException | UncheckedIOException e) {
      rest(e.getClass().getSimpleName());
      throw new Store.Unavailable("DynamoDB failed", e);
    } finally {
      turns.release();
    }
  }

  private synchronized Instant begin() {
    if (clock.instant().isBefore(restUntil)) {
      throw new Store.Unavailable("DynamoDB is being left alone", null);
    }
    return clock.instant();
  }

  /** Quick answers pay the delay off. The first call is slow for reasons of our own. */
  private synchronized void end(Duration time) {
    delay = isWarm ? Collections.max(List.of(Duration.ZERO, delay.plus(time).minus(USUAL))) : delay;
    isWarm = true;
    if (delay.compareTo(PATIENCE) > 0) {
      rest("slow");
    }
  }

  private synchronized void rest(String cause) {
    restUntil = clock.instant().plus(REST);
    delay = Duration.ZERO;
    log.accept(Json.object().put("event", "store-unavailable").put("cause", cause).toString());
  }
}
