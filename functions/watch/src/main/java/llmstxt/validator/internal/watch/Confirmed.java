package llmstxt.validator.internal.watch;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import llmstxt.validator.internal.history.Standing;
import llmstxt.validator.report.Changes;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Status;

/**
 * What two checks of a site agreed on, and what only the last one saw.
 *
 * @param known the faults and statuses that hold, and everywhere that any check has looked
 * @param pending the differences that wait for a second check
 * @param isSettled false until two checks in a row have agreed. Until then nothing is told.
 */
record Confirmed(Standing known, Set<String> pending, boolean isSettled) {
  private static final int MOST_FAULTS = 300;
  private static final int FAULTS_PER_RULE = 100;
  private static final int LONGEST_FAULT = 700;

  /** The state after a check, and the changes that it confirmed. */
  record Step(
      Confirmed state,
      List<Changes.LayerChange> layers,
      List<Changes.Item> added,
      List<Changes.Item> mended) {
    boolean hasNews() {
      return !layers.isEmpty() || !added.isEmpty() || !mended.isEmpty();
    }
  }

  static Step first(Standing check) {
    return new Step(
        new Confirmed(bounded(check), Set.of(), false), List.of(), List.of(), List.of());
  }

  boolean needsSecondCheck() {
    return !isSettled || !pending.isEmpty();
  }

  /** {@code check} must be whole. */
  Step after(Standing check) {
    Standing now = bounded(check);
    Changes changes = now.since(known);
    if (changes.rulesChanged()) {
      return first(now);
    }
    Set<String> waiting = new TreeSet<>();
    List<Changes.Item> added =
        seenTwice(changes.added(), fault -> "+" + fault.fingerprint(), waiting);
    List<Changes.Item> mended =
        seenTwice(changes.mended(), fault -> "-" + fault.fingerprint(), waiting);
    List<Changes.Item> found =
        seenTwice(changes.firstSeen(), fault -> "?" + fault.fingerprint(), waiting);
    List<Changes.LayerChange> moved =
        seenTwice(
            changes.layers().stream().filter(change -> !isLessCertain(change)).toList(),
            change -> change.layer().id() + " " + change.to(),
            waiting);
    if (!isSettled) {
      return new Step(
          new Confirmed(now, Set.of(), waiting.isEmpty()), List.of(), List.of(), List.of());
    }
    Map<Layer, Status> layers = new EnumMap<>(Layer.class);
    layers.putAll(now.layers());
    layers.putAll(known.layers());
    moved.forEach(change -> layers.put(change.layer(), change.to()));
    List<Changes.Item> faults =
        Stream.of(
                added.stream(),
                found.stream(),
                known.faults().stream().filter(fault -> !mended.contains(fault)))
            .flatMap(some -> some)
            .toList();
    // While a fault that was never looked for waits, this check's wider view would make it new.
    boolean widens = waiting.isEmpty();
    Standing next =
        new Standing(
            now.checkedAt(),
            now.rulesVersion(),
            widens ? now.score() : known.score(),
            true,
            layers,
            known.doubted().stream()
                .filter(layer -> !widens || now.doubted().contains(layer))
                .collect(toSet()),
            faults,
            widens ? now.partial() : known.partial(),
            now.unverified(),
            widens ? known.scope().or(now.scope()) : known.scope());
    return new Step(
        new Confirmed(bounded(next), waiting, true),
        moved.stream().filter(Confirmed::isOfSite).toList(),
        added,
        mended);
  }

  private <T> List<T> seenTwice(
      List<T> differences, Function<T, String> name, Set<String> waiting) {
    differences.stream().map(name).filter(one -> !pending.contains(one)).forEach(waiting::add);
    return differences.stream().filter(one -> pending.contains(name.apply(one))).toList();
  }

  /**
   * "Declared" is what a layer that works, or is broken, looks like on a day when it cannot be
   * tried.
   */
  private static boolean isLessCertain(Changes.LayerChange change) {
    return change.to() == Status.UNKNOWN
        || (change.to() == Status.DECLARED
            && change.from() != Status.ABSENT
            && change.from() != Status.UNKNOWN);
  }

  /** Otherwise it is only our knowledge that changed. */
  private static boolean isOfSite(Changes.LayerChange change) {
    return change.from() != Status.UNKNOWN
        && (change.from() != Status.DECLARED || change.to() != Status.PRESENT);
  }

  /**
   * Few enough faults for one stored item. A rule that loses any is partial, so none of its faults
   * is called mended.
   */
  private static Standing bounded(Standing all) {
    Map<String, Integer> counts = new HashMap<>();
    Set<String> partial = new TreeSet<>(all.partial());
    List<Changes.Item> faults = new ArrayList<>();
    for (Changes.Item fault : all.faults()) {
      if (faults.size() < MOST_FAULTS
          && (fault.title() + fault.url() + fault.file()).length() <= LONGEST_FAULT
          && counts.merge(fault.rule(), 1, Integer::sum) <= FAULTS_PER_RULE) {
        faults.add(fault);
      } else {
        partial.add(fault.rule());
      }
    }
    return new Standing(
        all.checkedAt(),
        all.rulesVersion(),
        all.score(),
        all.isWhole(),
        all.layers(),
        all.doubted(),
        faults,
        partial,
        all.unverified(),
        all.scope());
  }
}
