package llmstxt.validator.internal.store;

import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import llmstxt.validator.Options;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.judge.Catalog;
import llmstxt.validator.internal.judge.Reports;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import org.jspecify.annotations.Nullable;

/** Keeps reports for a while. Any fault of the store is a miss, never a failed check. */
public final class ReportCache {
  private static final int FORMAT = 1;

  private final Store store;
  private final InstantSource clock;

  /**
   * What is stored.
   *
   * @param cutShortAtMillis the time that the check had, if that was too little
   */
  record Entry(int format, @Nullable Long cutShortAtMillis, @Nullable Report report) {}

  public ReportCache(Store store, InstantSource clock) {
    this.store = store;
    this.clock = clock;
  }

  /** A report that was cut short never answers a caller who has more time. */
  public Optional<Report> get(Target target, Options options) {
    try {
      return Optional.ofNullable(key(target, options))
          .flatMap(store::get)
          .flatMap(bytes -> Packed.unpack(bytes, Entry.class))
          .filter(
              entry ->
                  entry.format() == FORMAT
                      && (entry.cutShortAtMillis() == null
                          || entry.cutShortAtMillis() >= options.time().toMillis()))
          .map(Entry::report)
          .filter(report -> report.rulesVersion() == Catalog.VERSION)
          .map(Reports::asCached);
    } catch (Store.Unavailable e) {
      return Optional.empty();
    }
  }

  public void put(Target target, Options options, Report report, boolean cutShort) {
    String key = key(target, options);
    if (key == null) {
      return;
    }
    Duration life = isDoubtful(report) ? Limits.DOUBTFUL_REPORT_LIFE : Limits.REPORT_LIFE;
    try {
      store.put(
          key,
          Packed.pack(new Entry(FORMAT, cutShort ? options.time().toMillis() : null, report)),
          clock.instant().plus(life));
    } catch (Store.Unavailable e) {
      // The store has logged it, and the caller has the report.
    }
  }

  /** Whether the report may rest on a passing fault. */
  private static boolean isDoubtful(Report report) {
    return !report.complete()
        || report.llmsTxt().status() == Status.UNKNOWN
        || (report.webmcp() != null && report.webmcp().status() == Status.UNKNOWN)
        || (report.a2a() != null && report.a2a().status() == Status.UNKNOWN);
  }

  /** Null for a check with credentials, whose report is the caller's alone. */
  private static @Nullable String key(Target target, Options options) {
    if (!options.headers().isEmpty()) {
      return null;
    }
    List<Object> parts =
        List.of(
            target.url().toString(),
            target.schemeGuessed(),
            options.links(),
            options.browser(),
            new TreeSet<>(options.layers()),
            options.ignored(),
            options.fix(),
            options.fullDetail());
    return "report/" + Catalog.VERSION + "/" + Texts.digest(Json.write(parts));
  }
}
