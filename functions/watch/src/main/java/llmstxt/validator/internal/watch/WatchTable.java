package llmstxt.validator.internal.watch;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;

/** One item for each watched site. A write succeeds only on the version that was read. */
public interface WatchTable {
  /** A site's item. Versions count from 1. */
  record Item(long version, ByteBuffer data, long due, long expires) {}

  /**
   * A part of the table.
   *
   * @param last where the next part starts; "" at the end
   */
  record Part(List<String> due, String last) {}

  Optional<Item> get(String site);

  /** False if the stored item is not the version before this one. */
  boolean put(String site, Item item);

  /** The sites that are due, among the next few after this one. "" starts at the first. */
  Part due(String after, Instant now);

  static WatchTable inMemory() {
    NavigableMap<String, Item> items = new ConcurrentSkipListMap<>();
    return new WatchTable() {
      @Override
      public Optional<Item> get(String site) {
        return Optional.ofNullable(items.get(site));
      }

      @Override
      public synchronized boolean put(String site, Item item) {
        boolean isNext = get(site).map(Item::version).orElse(0L) + 1 == item.version();
        if (isNext) {
          items.put(site, item);
        }
        return isNext;
      }

      @Override
      public Part due(String after, Instant now) {
        items.values().removeIf(item -> item.expires() <= now.getEpochSecond());
        return new Part(
            items.tailMap(after, false).entrySet().stream()
                .filter(site -> site.getValue().due() <= now.getEpochSecond())
                .map(Map.Entry::getKey)
                .toList(),
            "");
      }
    };
  }
}
