package llmstxt.validator.internal.store;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import llmstxt.validator.internal.limits.Limits;

/** A store of bounded size, which drops what was used longest ago. */
public final class MemoryStore implements Store {
  private static final int OVERHEAD_BYTES = 200;

  private final InstantSource clock;
  private final Map<String, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);
  private long size;

  private record Entry(ByteBuffer value, Instant expires) {
    long size() {
      return (long) OVERHEAD_BYTES + value.capacity();
    }
  }

  public MemoryStore(InstantSource clock) {
    this.clock = clock;
  }

  @Override
  public synchronized Optional<byte[]> get(String key) {
    return Optional.ofNullable(entries.get(key))
        .filter(entry -> entry.expires().isAfter(clock.instant()))
        .map(entry -> entry.value().array().clone());
  }

  @Override
  public synchronized void put(String key, byte[] value, Instant expires) {
    Entry entry = new Entry(ByteBuffer.wrap(value.clone()), expires);
    Entry replaced = entries.put(key, entry);
    size += entry.size() - (replaced == null ? 0 : replaced.size());
    for (Iterator<Entry> oldest = entries.values().iterator();
        size > Limits.MEMORY_STORE_BYTES;
        oldest.remove()) {
      size -= oldest.next().size();
    }
  }

  @Override
  public synchronized boolean add(String key, int amount, long limit, Instant expires) {
    long sum = amount + get(key).map(value -> ByteBuffer.wrap(value).getLong()).orElse(0L);
    if (sum <= limit) {
      put(key, ByteBuffer.allocate(Long.BYTES).putLong(sum).array(), expires);
    }
    return sum <= limit;
  }
}
