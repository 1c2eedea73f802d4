package llmstxt.validator.internal.local;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import llmstxt.validator.internal.history.Standing;
import llmstxt.validator.internal.judge.Catalog;
import llmstxt.validator.internal.rules.Known;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Changes;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags with which a site that has faults today fails only on new ones. */
final class BaselineOptions {
  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description =
          "Fail only on faults that this file does not record, and on a collapse of what agents"
              + " get.")
  private @Nullable String toRead;

  @Option(
      names = "--write-baseline",
      paramLabel = "FILE",
      description =
          "Record today's faults, and what agents get today. The faults do not fail the check.")
  private @Nullable String toWrite;

  private @Nullable Destination destination;
  private @Nullable Baseline known;
  private final Baseline seen = new Baseline();
  private List<String> run = List.of();
  private volatile boolean hasGap;

  boolean isGiven() {
    return toRead != null || toWrite != null;
  }

  /** {@code keys} are those of the run's inputs. */
  void open(Destinations destinations, List<String> keys) {
    run = keys;
    destination = toWrite == null ? null : destinations.forReport(toWrite, "--write-baseline");
    if (toRead != null && (toWrite == null || !Destination.isSame(toRead, toWrite))) {
      destinations.protect(toRead);
    }
    known = toRead == null || toWrite != null ? null : Baseline.read(toRead);
  }

  /**
   * What is recorded of this input; null without a baseline. One that is being written holds all.
   */
  @Nullable Known known(String input) {
    return toWrite != null
        ? new Known(fingerprint -> true, null)
        : known == null ? null : known.of(known.match(input, run));
  }

  /** Notes a report, and says how it differs from the baseline. */
  void compare(String key, Report report, Set<Layer> layers, Console console) {
    String input = known == null ? key : known.match(key, run);
    List<Baseline.Entry> entries = Baseline.entriesOf(input, report, layers);
    entries.forEach(seen::add);
    Optional.ofNullable(report.llmsTxt().gets()).ifPresent(gets -> seen.add(input, gets));
    if (report.decision().cutShort()) {
      noteGap();
    }
    if (known == null) {
      return;
    }
    Predicate<String> isKnown = known.of(input).holds();
    List<Baseline.Entry> added =
        entries.stream().filter(entry -> !isKnown.test(entry.fingerprint())).toList();
    Standing now = Standing.of(report);
    List<Baseline.Entry> missing = known.without(input, entries);
    List<Baseline.Entry> gone = missing.stream().filter(entry -> wasLookedFor(entry, now)).toList();
    int unseen = missing.size() - gone.size();
    added.forEach(entry -> console.say("new: " + entry.message() + " [" + entry.rule() + "]"));
    missing.forEach(
        entry ->
            console.say(
                (wasLookedFor(entry, now) ? "gone: " : "not checked this time: ")
                    + entry.message()
                    + " ["
                    + entry.rule()
                    + "]"));
    console.say(
        "Baseline: "
            + added.size()
            + " new, "
            + (entries.size() - added.size())
            + " known, "
            + gone.size()
            + " gone"
            + (unseen == 0 ? "." : ", " + unseen + " not checked.")
            + (gone.isEmpty()
                    || unseen > 0
                    || !added.isEmpty()
                    || report.decision().result() != Decision.Result.PASSES
                ? ""
                : " Write it again to drop those."));
  }

  /**
   * A baseline holds no addresses of links, so a link's fault is gone only if all links were seen.
   */
  private static boolean wasLookedFor(Baseline.Entry entry, Standing now) {
    if (entry.rule().equals("status")) {
      return Stream.of(Layer.values())
          .anyMatch(
              layer ->
                  entry.fingerprint().startsWith(layer.id() + "-")
                      && now.status(layer) != Status.UNKNOWN);
    }
    return Catalog.RULES.stream()
        .map(Rule::about)
        .filter(rule -> rule.id().equals(entry.rule()))
        .allMatch(
            rule ->
                now.covers(
                    new Changes.Item(
                        rule.id(),
                        rule.layer(),
                        rule.title(),
                        null,
                        entry.file(),
                        null,
                        entry.fingerprint()),
                    Status.BROKEN));
  }

  /** An input could not be checked, so a new baseline would lack its faults. */
  void noteGap() {
    hasGap = true;
  }

  void finish(Console console) {
    if (destination != null && hasGap) {
      console.say(toWrite + " was not written, because not everything could be checked.");
    } else if (destination != null) {
      destination.write(seen.text(destination.file()));
      console.say(toWrite + " records " + Texts.count(seen.size(), "fault") + ".");
    }
  }
}
