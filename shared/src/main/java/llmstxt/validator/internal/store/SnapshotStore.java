package llmstxt.validator.internal.store;

import java.time.InstantSource;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.judge.Catalog;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.MemoryBudget;
import llmstxt.validator.internal.text.Texts;

/**
 * Keeps {@link Snapshot}s under ids that cannot be guessed. None is ever changed, so a call may be
 * repeated.
 */
final class SnapshotStore {
  /** The id alone, or as the end of an address that a report gave. */
  private static final Pattern ID = Pattern.compile("(?:.*=)?(\\d{1,6})\\.([0-9a-f-]{36})");

  private final Store store;
  private final InstantSource clock;

  SnapshotStore(Store store, InstantSource clock) {
    this.store = store.insisting();
    this.clock = clock;
  }

  /** Its id, or nothing if it could not be kept. */
  Optional<String> put(Snapshot snapshot) {
    String id = Catalog.VERSION + "." + UUID.randomUUID();
    try {
      store.put(
          "snapshot/" + id,
          GzippedJson.pack(CacheEntry.MAPPER, snapshot),
          clock.instant().plus(Limits.SNAPSHOT_LIFE));
      return Optional.of(id);
    } catch (Store.Unavailable e) {
      return Optional.empty();
    }
  }

  private static String idIn(String given) {
    Matcher id = ID.matcher(Texts.head(given.strip(), Limits.URL_LENGTH));
    if (!id.matches()) {
      throw notOurs();
    }
    if (Integer.parseInt(id.group(1)) != Catalog.VERSION) {
      throw startAgain("next-outdated", "The rules have changed since that check began.");
    }
    return id.group(1) + "." + id.group(2);
  }

  Snapshot get(String given, MemoryBudget memory) {
    try {
      return store
          .get("snapshot/" + idIn(given))
          .flatMap(packed -> GzippedJson.unpack(CacheEntry.MAPPER, packed, Snapshot.class, memory))
          .filter(snapshot -> snapshot.format() == Snapshot.FORMAT)
          .orElseThrow(
              () ->
                  startAgain(
                      "next-expired",
                      "That check is not kept: it is over an hour old, or its address was"
                          + " altered."));
    } catch (Store.Unavailable e) {
      throw new InvalidInputException(
          "next-unavailable",
          "The store that keeps that check cannot be reached. Try the same address again in a"
              + " minute.");
    }
  }

  /** Only one that has a part to follow was ever named in a {@code next}. */
  Snapshot toResume(String next, MemoryBudget memory) {
    Snapshot snapshot = get(next, memory);
    if (snapshot.nextTime() == 0) {
      throw notOurs();
    }
    return snapshot;
  }

  private static InvalidInputException notOurs() {
    return startAgain("next-invalid", "That is not an address that a report of this service gave.");
  }

  private static InvalidInputException startAgain(String code, String why) {
    return new InvalidInputException(code, why + " Start again, with links=all.");
  }
}
