package llmstxt.validator.internal.store;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Objects;
import java.util.Optional;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.LinkMode;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.check.Plan;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.judge.Catalog;
import llmstxt.validator.internal.judge.Judge;
import llmstxt.validator.internal.limits.MemoryBudget;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Report;
import org.jspecify.annotations.Nullable;

/**
 * Stores what later calls need of a site's check: its report, its evidence for the cache, and for a
 * check of all links the snapshot to go on from.
 */
public final class StoredChecks {
  private final CheckCache cache;
  private final SnapshotStore snapshots;
  private final KeptReports reports;

  public StoredChecks(Store store, InstantSource clock) {
    cache = new CheckCache(store, clock);
    snapshots = new SnapshotStore(store, clock);
    reports = new KeptReports(store, clock);
  }

  /** The report of a cached check that had at least this much time, or needed no more. */
  public Optional<Report> cached(
      Target target, Plan plan, Duration time, View view, MemoryBudget memory) {
    String key = CheckCache.key(target, plan);
    return cache
        .get(key, time, memory)
        // To resume a check of all links takes the crawl's table, which the cache does not hold.
        .filter(hit -> plan.links() != LinkMode.ALL || !hit.evidence().wasCutOff())
        .map(
            hit ->
                hit.report() != null && view.isUsual()
                    ? hit.judge(view, plan.links(), true)
                    : keep(hit.judge(view.inFullDetail(), plan.links(), true), view, null, key));
  }

  /** Stores a new check, and returns its report. A fresh one outdates the site's older checks. */
  public Report add(
      Target target,
      Plan plan,
      Check check,
      View view,
      CheckCache.Run run,
      @Nullable Snapshot snapshot) {
    String key = CheckCache.key(target, plan);
    Report report =
        keep(check.judge(view.inFullDetail(), plan.links(), false), view, snapshot, key);
    cache.put(
        key, run, new Check(check.evidence(), check.time(), view.isUsual() ? report.self() : null));
    return report;
  }

  /** Stores a later part of a check of all links, and returns its report. */
  public Report addPart(Snapshot part, View view) {
    return keep(part.check().judge(view.inFullDetail(), LinkMode.ALL, false), view, part, null);
  }

  /** The part that a report's {@code next} goes on from. */
  public Snapshot part(String next, MemoryBudget memory) {
    return snapshots.toResume(next, memory);
  }

  private Report keep(
      Report full, View view, @Nullable Snapshot snapshot, @Nullable String cacheKey) {
    String id = snapshot == null ? null : snapshots.put(snapshot).orElse(null);
    String next = snapshot == null || snapshot.nextTime() == 0 ? null : id;
    String self = reports.put(full.with(next, null, full.linkMode(), null), id, cacheKey);
    return view.cut(full.with(next, self, full.linkMode(), null));
  }

  /** A kept report in this view. Only the files that a view may ask for are made anew. */
  public Report recall(String self, View view, MemoryBudget memory) {
    KeptReports.Kept kept = reports.get(self, memory);
    Report report = Json.MAPPER.convertValue(kept.report(), Report.class);
    return view.fix() || view.improve() || view.source()
        ? new Judge(view)
            .report(evidence(kept, report, memory), Instant.parse(report.checkedAt()), true)
            .with(report.next(), report.self(), report.linkMode(), null)
        : view.cut(report);
  }

  private Evidence evidence(KeptReports.Kept kept, Report report, MemoryBudget memory) {
    if (kept.snapshot() != null) {
      return snapshots.get(kept.snapshot(), memory).evidence();
    }
    return Optional.ofNullable(kept.cacheKey())
        .flatMap(key -> cache.get(key, Duration.ZERO, memory))
        .filter(
            check ->
                report.rulesVersion() == Catalog.VERSION
                    && Objects.equals(check.report(), report.self()))
        .orElseThrow(
            () ->
                new InvalidInputException(
                    "file-expired",
                    "The report is kept, but the file that it read is not. Check the site again to"
                        + " get it corrected."))
        .evidence();
  }
}
