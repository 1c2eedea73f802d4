package llmstxt.validator.internal.watch;

import java.nio.ByteBuffer;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Predicate;
import llmstxt.validator.internal.store.GzippedJson;

/**
 * Reads and changes the stored sites. No change overwrites another that was made at the same time.
 */
final class WatchedSites {
  private static final int TRIES = 20;

  private final WatchTable table;
  private final InstantSource clock;

  WatchedSites(WatchTable table, InstantSource clock) {
    this.table = table;
    this.clock = clock;
  }

  /** A site that nobody watches is an empty one. */
  WatchedSite get(String id) {
    return open(table.get(id));
  }

  private WatchedSite open(Optional<WatchTable.Item> item) {
    // An item that cannot be read must not be written over.
    WatchedSite site =
        item.map(
                stored ->
                    GzippedJson.unpack(stored.data().array(), WatchedSite.class)
                        .filter(read -> read.format == WatchedSite.FORMAT)
                        .orElseThrow())
            .orElseGet(WatchedSite::new);
    site.dropUnread(clock.instant());
    return site.watches.isEmpty() ? new WatchedSite() : site;
  }

  /**
   * The site as it was stored, or nothing if {@code change} returned false. It may run several
   * times.
   */
  Optional<WatchedSite> update(String id, Predicate<WatchedSite> change) {
    for (int tries = 0; tries < TRIES; tries++) {
      Optional<WatchTable.Item> item = table.get(id);
      WatchedSite site = open(item);
      if (!change.test(site)) {
        return Optional.empty();
      }
      boolean hasEnded = site.watches.isEmpty();
      if (table.put(
          id,
          new WatchTable.Item(
              item.map(WatchTable.Item::version).orElse(0L) + 1,
              ByteBuffer.wrap(GzippedJson.pack(hasEnded ? new WatchedSite() : site)),
              site.due,
              (hasEnded ? clock.instant() : site.expires()).getEpochSecond()))) {
        return Optional.of(site);
      }
    }
    throw new IllegalStateException("A watched site is changed too often");
  }
}
