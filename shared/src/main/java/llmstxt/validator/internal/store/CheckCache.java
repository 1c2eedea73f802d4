package llmstxt.validator.internal.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import llmstxt.validator.Options;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.evidence.LayerEvidence;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.judge.Catalog;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Room;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Layer;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one check for each file and kind of check, from which every view is derived. Any fault of
 * the store is a miss, never a failed check.
 *
 * <p>Many addresses lead to one file. Each has a small entry of its own, with how the file was
 * found and what its page showed, and takes the file itself from whichever check saw it last.
 */
public final class CheckCache {
  private final Store store;
  private final InstantSource clock;

  public CheckCache(Store store, InstantSource clock) {
    this.store = store;
    this.clock = clock;
  }

  public Optional<Check> get(Target target, Options options, Room room) {
    if (!options.headers().isEmpty()) {
      return Optional.empty();
    }
    Map<String, Optional<CacheEntry>> read = new HashMap<>();
    Function<String, Optional<CacheEntry>> entries =
        name ->
            read.computeIfAbsent(
                name,
                unread ->
                    read(key(name, options), room).filter(entry -> entry.suits(options.time())));
    // Every check writes the place nearest its address, so one read answers most callers.
    return entries
        .apply(target.nearestFile().toString())
        .filter(entry -> entry.address().equals(address(target)))
        .flatMap(CheckCache::whole)
        .or(() -> entries.apply(address(target)).flatMap(own -> withLatestFile(own, entries)));
  }

  private static Optional<Check> whole(CacheEntry entry) {
    return Optional.ofNullable(entry.evidence())
        .map(evidence -> new Check(evidence, Instant.ofEpochMilli(entry.checkedAt())));
  }

  private static Optional<Check> withLatestFile(
      CacheEntry own, Function<String, Optional<CacheEntry>> entries) {
    Evidence evidence = requireNonNull(own.evidence());
    return entries
        .apply(String.valueOf(llmsTxt(evidence).search().asked()))
        .flatMap(
            place ->
                place.evidence() == null && place.file() != null
                    ? entries.apply(place.file().toString())
                    : Optional.of(place))
        .filter(
            latest ->
                latest.checkedAt() >= own.checkedAt() && Objects.equals(latest.file(), own.file()))
        // Where there is no file, each address has its own reasons for that.
        .filter(latest -> latest.file() != null || latest.address().equals(own.address()))
        .flatMap(CheckCache::whole)
        .map(latest -> merge(evidence, Instant.ofEpochMilli(own.checkedAt()), latest));
  }

  /** The result is as old as its oldest layer. */
  private static Check merge(Evidence own, Instant ownTime, Check latest) {
    Map<Layer, LayerEvidence> layers = new EnumMap<>(latest.evidence().layers());
    layers.put(
        Layer.LLMS_TXT,
        new LlmsTxtEvidence(
            llmsTxt(own).search(),
            llmsTxt(latest.evidence()).file(),
            llmsTxt(latest.evidence()).siteBuilder()));
    Instant time = latest.time();
    for (Map.Entry<Layer, LayerEvidence> layer : own.layers().entrySet()) {
      if (!Objects.equals(
          layer.getValue().subject(), requireNonNull(layers.get(layer.getKey())).subject())) {
        layers.put(layer.getKey(), layer.getValue());
        time = ownTime;
      }
    }
    return new Check(new Evidence(own.url(), layers), time);
  }

  /** Starts storing the check. One with credentials is the caller's alone, and is not stored. */
  public CompletableFuture<?> put(Target target, Options options, Check check) {
    if (!options.headers().isEmpty()) {
      return CompletableFuture.completedFuture(null);
    }
    Evidence evidence = check.evidence();
    LlmsTxtEvidence llmsTxt = llmsTxt(evidence);
    HttpUrl asked = requireNonNull(llmsTxt.search().asked());
    HttpUrl file = llmsTxt.file().seen().map(listing -> listing.document().url()).orElse(null);
    Map<Layer, LayerEvidence> withoutFile = new EnumMap<>(evidence.layers());
    withoutFile.put(
        Layer.LLMS_TXT,
        new LlmsTxtEvidence(llmsTxt.search(), Outcome.no(asked, "is stored by itself"), ""));

    boolean isSettled = evidence.isSettled();
    Long timeAllowed = isSettled ? null : options.time().toMillis();
    BiFunction<@Nullable Evidence, @Nullable HttpUrl, CacheEntry> entry =
        (content, found) ->
            new CacheEntry(
                CacheEntry.FORMAT,
                address(target),
                check.time().toEpochMilli(),
                timeAllowed,
                content,
                found);
    // Of several entries under one name, the last counts.
    Map<String, CacheEntry> entries = new HashMap<>();
    entries.put(address(target), entry.apply(new Evidence(evidence.url(), withoutFile), file));
    entries.put(target.nearestFile().toString(), entry.apply(null, null));
    entries.put(asked.toString(), entry.apply(null, file));
    entries.put(requireNonNullElse(file, asked).toString(), entry.apply(evidence, file));

    Instant expires =
        clock.instant().plus(isSettled ? Limits.REPORT_LIFE : Limits.DOUBTFUL_REPORT_LIFE);
    return CompletableFuture.allOf(
        entries.entrySet().stream()
            .map(
                named ->
                    Workers.start(
                        () -> write(key(named.getKey(), options), named.getValue(), expires)))
            .toArray(CompletableFuture<?>[]::new));
  }

  private Optional<CacheEntry> read(String key, Room room) {
    try {
      Optional<byte[]> packed = store.get(key);
      packed.map(Packed::size).ifPresent(room::fit);
      return packed.flatMap(CacheEntry::unpack);
    } catch (Store.Unavailable e) {
      return Optional.empty();
    }
  }

  private boolean write(String key, CacheEntry entry, Instant expires) {
    try {
      store.put(key, entry.pack(), expires);
      return true;
    } catch (Store.Unavailable e) {
      // The store has logged it, and the caller has the report.
      return false;
    }
  }

  static LlmsTxtEvidence llmsTxt(Evidence evidence) {
    return (LlmsTxtEvidence) requireNonNull(evidence.layers().get(Layer.LLMS_TXT));
  }

  private static String address(Target target) {
    return Texts.digest(target.schemeGuessed() + " " + target.url());
  }

  /** The kind of a check is what decides its requests. What merely shapes a view is no part. */
  private static String key(String name, Options options) {
    Set<Layer> layers = EnumSet.of(Layer.LLMS_TXT);
    layers.addAll(options.layers());
    return "report/"
        + Catalog.VERSION
        + "/"
        + Texts.digest(name + " " + options.links() + " " + options.browser() + " " + layers);
  }
}
