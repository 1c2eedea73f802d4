package llmstxt.validator.internal.store;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Values and counters that expire. Any method may throw {@link Unavailable}. */
public interface Store {

  /** The value, unless it is missing, damaged or expired. */
  Optional<byte[]> get(String key);

  void put(String key, byte[] value, Instant expires);

  /** Adds to a counter unless that would take it past the limit, and says whether it did. */
  boolean add(String key, int amount, long limit, Instant expires);

  /**
   * The same store, trying harder to succeed. Use it for data that, unlike a cached check, cannot
   * be recomputed.
   */
  default Store insisting() {
    return this;
  }

  /** The store could not be reached, or refused. */
  final class Unavailable extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Unavailable(String message, @Nullable Throwable cause) {
      super(message, cause);
    }
  }
}
