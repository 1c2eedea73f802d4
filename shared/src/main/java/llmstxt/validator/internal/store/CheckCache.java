package llmstxt.validator.internal.store;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.Plan;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.judge.Catalog;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.MemoryBudget;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Texts;

/**
 * Keeps one check for each address and {@link Plan}, from which every view is derived. Any fault of
 * the store is a miss, never a failed check.
 *
 * <p>An address may hold a secret, and evidence quotes it. So no two addresses share an entry, even
 * where they lead to one file. A fresh check only marks the site's older entries as stale.
 */
public final class CheckCache {
  private final Store store;
  private final InstantSource clock;

  /** When the latest fresh check of a site started, in milliseconds since 1970. */
  record Refresh(int format, long startedAt) {
    static final int FORMAT = 1;
  }

  CheckCache(Store store, InstantSource clock) {
    this.store = store;
    this.clock = clock;
  }

  Optional<Check> get(String key, Duration time, MemoryBudget memory) {
    try {
      return store
          .get(key)
          .flatMap(packed -> CacheEntry.unpack(packed, memory))
          .filter(entry -> entry.suits(time) && !isStale(entry))
          .map(
              entry ->
                  new Check(
                      entry.evidence(), Instant.ofEpochMilli(entry.checkedAt()), entry.report()));
    } catch (Store.Unavailable e) {
      return Optional.empty();
    }
  }

  private boolean isStale(CacheEntry entry) {
    return refreshKeys(entry.evidence())
        .flatMap(key -> store.get(key).stream())
        .flatMap(packed -> GzippedJson.unpack(packed, Refresh.class).stream())
        .anyMatch(refresh -> refresh.startedAt() > entry.startedAt());
  }

  /** How a check was run. {@code time} is the time that it was allowed. */
  public record Run(Instant startedAt, Duration time, boolean isFresh) {}

  void put(String cacheKey, Run run, Check check) {
    boolean isSettled = check.evidence().isSettled();
    CacheEntry entry =
        new CacheEntry(
            CacheEntry.FORMAT,
            run.startedAt().toEpochMilli(),
            check.time().toEpochMilli(),
            isSettled ? null : run.time().toMillis(),
            check.evidence(),
            check.report());
    List<CompletableFuture<?>> writes = new ArrayList<>();
    writes.add(
        write(cacheKey, entry::pack, isSettled ? Limits.REPORT_LIFE : Limits.DOUBTFUL_REPORT_LIFE));
    if (run.isFresh()) {
      Refresh refresh = new Refresh(Refresh.FORMAT, entry.startedAt());
      // The marker must outlive the cache entry of an older check that is still running.
      Duration life = Limits.REPORT_LIFE.multipliedBy(2);
      refreshKeys(check.evidence())
          .forEach(key -> writes.add(write(key, () -> GzippedJson.pack(refresh), life)));
    }
    writes.forEach(CompletableFuture::join);
  }

  private CompletableFuture<Boolean> write(String key, Supplier<byte[]> value, Duration life) {
    return Workers.start(
        () -> {
          try {
            store.put(key, value.get(), clock.instant().plus(life));
            return true;
          } catch (Store.Unavailable e) {
            // The store has logged it, and the caller has the report.
            return false;
          }
        });
  }

  /** One for each site that the check rests on: the address's own, and any that it led to. */
  private static Stream<String> refreshKeys(Evidence evidence) {
    return Stream.concat(
            Stream.ofNullable(evidence.url()),
            evidence.layers().values().stream().flatMap(layer -> layer.source().stream()))
        .map(url -> "refresh/" + Texts.digest(Urls.site(url)))
        .distinct();
  }

  public static String key(Target target, Plan plan) {
    return "report/" + Catalog.VERSION + "/" + Texts.digest(target + " " + plan);
  }
}
