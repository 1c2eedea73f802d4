package llmstxt.validator.internal.watch;

import java.time.Duration;

/**
 * Delivers each message to the {@link WatchHandler} after its delay: perhaps twice, and rarely
 * never.
 */
@FunctionalInterface
public interface WatchQueue {
  void send(String message, Duration delay);
}
