package llmstxt.validator.internal.watch;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import llmstxt.validator.internal.history.Standing;
import llmstxt.validator.internal.render.Phrases;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import org.jspecify.annotations.Nullable;

/**
 * All that is stored of one site: who watches it, and what its checks showed. Times are in seconds
 * since 1970.
 */
@JsonAutoDetect(
    fieldVisibility = JsonAutoDetect.Visibility.ANY,
    getterVisibility = JsonAutoDetect.Visibility.NONE,
    isGetterVisibility = JsonAutoDetect.Visibility.NONE)
final class WatchedSite {
  static final int FORMAT = 1;
  static final Duration UNREAD_LIFE = Duration.ofDays(90);

  /** SQS delays a message by no more. */
  static final Duration SECOND_CHECK = Duration.ofMinutes(15);

  private static final int DAYS = 90;
  private static final int ENTRIES = 30;
  private static final int LINES = 10;
  private static final int CHECKS_PER_DAY = 4;
  private static final int UNDECIDED_DAYS = 3;
  private static final Duration LEASE = Duration.ofMinutes(1);
  private static final Duration CURRENT = Duration.ofHours(36);

  int format = FORMAT;
  String url = "";
  long since;
  Map<String, Watch> watches = new TreeMap<>();
  List<Day> days = new ArrayList<>();

  /** The newest first. */
  List<Entry> entries = new ArrayList<>();

  /** When it is to be checked next. A check that has started holds it a minute ahead. */
  long due;

  private @Nullable Confirmed confirmed;
  private @Nullable String confirmedReport;
  private int checksToday;
  private long scoredAt;
  private boolean saidUndecided;

  /** One caller's watch. Only a digest of what stops it is stored. */
  record Watch(String stop, long readAt) {}

  /** What became of a day's check. */
  enum State {
    @JsonProperty("checking")
    CHECKING,
    @JsonProperty("scored")
    SCORED,
    @JsonProperty("undecided")
    UNDECIDED,
    @JsonProperty("paused")
    PAUSED
  }

  /**
   * One day, in UTC.
   *
   * @param report the id of its kept report
   * @param note why it has no score, or that our rules changed
   */
  record Day(
      String date,
      State state,
      @Nullable Integer score,
      Map<Layer, Status> layers,
      @Nullable String report,
      @Nullable String note) {}

  /** One entry of the feed. {@code since} is the id of a report from before the change. */
  record Entry(
      String time,
      String title,
      List<String> lines,
      @Nullable String report,
      @Nullable String since) {}

  /** Ends the watches that nobody reads. */
  void dropUnread(Instant now) {
    watches.values().removeIf(watch -> watch.readAt() <= now.minus(UNREAD_LIFE).getEpochSecond());
  }

  Instant expires() {
    return Instant.ofEpochSecond(watches.values().stream().mapToLong(Watch::readAt).max().orElse(0))
        .plus(UNREAD_LIFE);
  }

  /** The score, unless the last day has none or it is too old to be today's. */
  Optional<Integer> currentScore(Instant now) {
    return days.stream()
        .filter(day -> day.state() != State.CHECKING)
        .reduce((earlier, later) -> later)
        .filter(day -> scoredAt > now.minus(CURRENT).getEpochSecond())
        .map(Day::score);
  }

  boolean isPaused() {
    return !days.isEmpty() && last().state() == State.PAUSED;
  }

  boolean isFirstCheckOfDay() {
    return checksToday == 1;
  }

  /**
   * Takes the next check, if one is due. A try counts though its worker dies, so no site is asked
   * without end.
   */
  boolean claim(Instant now) {
    if (watches.isEmpty() || due > now.getEpochSecond()) {
      return false;
    }
    if (days.isEmpty() || !last().date().equals(date(now))) {
      days.add(new Day(date(now), State.CHECKING, null, Map.of(), null, null));
      days.removeIf(day -> day.date().compareTo(date(now.minus(Duration.ofDays(DAYS)))) <= 0);
      checksToday = 0;
    }
    if (checksToday >= CHECKS_PER_DAY) {
      return false;
    }
    checksToday++;
    due = now.plus(LEASE).getEpochSecond();
    return true;
  }

  boolean pause(Instant now) {
    boolean wasPaused = days.size() > 1 && days.get(days.size() - 2).state() == State.PAUSED;
    String why = "The site's robots.txt refuses llms-txt-validator, so the site is not checked.";
    setDay(State.PAUSED, null, Map.of(), null, why);
    if (!wasPaused) {
      tell(now, "The watch is paused", List.of(why), null, null);
    }
    return schedule(now, false);
  }

  /** Notes a check, and says whether another should follow soon. */
  boolean note(Report report, Instant now) {
    Standing check = Standing.of(report);
    if (!check.isWhole()) {
      return undecided(
          requireNonNullElse(report.incomplete(), report.decision().message()),
          check.layers(),
          report.self(),
          now);
    }
    boolean rulesChanged =
        confirmed != null && confirmed.known().rulesVersion() != check.rulesVersion();
    Integer before = confirmed == null ? null : confirmed.known().score();
    Confirmed.Step step = confirmed == null ? Confirmed.first(check) : confirmed.after(check);
    confirmed = step.state();
    if (saidUndecided) {
      tell(now, "The site can be checked again", List.of(), report.self(), null);
      saidUndecided = false;
    }
    if (step.hasNews()) {
      String score =
          Objects.equals(before, check.score()) || !step.state().pending().isEmpty()
              ? ""
              : " The score went from " + before + " to " + check.score() + ".";
      tell(
          now,
          Standing.tally(step.added().size(), step.mended().size(), step.layers().size()) + score,
          lines(step),
          report.self(),
          confirmedReport);
    }
    // A score that rests on a difference which is not confirmed yet may be a passing fault.
    if (step.state().pending().isEmpty()) {
      String note = last().state() == State.SCORED ? last().note() : null;
      setDay(
          State.SCORED,
          check.score(),
          check.layers(),
          report.self(),
          rulesChanged
              ? "Our rules changed, so the score may differ though the site does not."
              : note);
      scoredAt = now.getEpochSecond();
      confirmedReport = report.self();
    }
    return schedule(now, step.state().needsSecondCheck());
  }

  boolean undecided(String why, Map<Layer, Status> layers, @Nullable String report, Instant now) {
    boolean triesAgain =
        schedule(now, checksToday < 2 || (confirmed != null && confirmed.needsSecondCheck()));
    if (last().state() != State.SCORED) {
      setDay(State.UNDECIDED, null, layers, report, why);
      List<Day> recent = days.subList(Math.max(0, days.size() - UNDECIDED_DAYS), days.size());
      if (!triesAgain
          && !saidUndecided
          && recent.stream().filter(day -> day.state() == State.UNDECIDED).count()
              == UNDECIDED_DAYS) {
        tell(
            now,
            "The site could not be checked for " + UNDECIDED_DAYS + " days",
            List.of(why, "That does not say that anything is broken."),
            report,
            null);
        saidUndecided = true;
      }
    }
    return triesAgain;
  }

  private boolean schedule(Instant now, boolean wantsAnother) {
    boolean isSoon = wantsAnother && checksToday < CHECKS_PER_DAY;
    // The margin is for clocks that differ.
    due =
        (isSoon
                ? now.plus(SECOND_CHECK).minus(LEASE)
                : LocalDate.parse(last().date())
                    .plusDays(1)
                    .atStartOfDay()
                    .toInstant(ZoneOffset.UTC))
            .getEpochSecond();
    return isSoon;
  }

  private static List<String> lines(Confirmed.Step step) {
    List<String> all =
        Stream.of(
                step.layers().stream().map(Phrases::change),
                step.added().stream().map(fault -> Phrases.change("New", fault)),
                step.mended().stream().map(fault -> Phrases.change("Mended", fault)))
            .flatMap(some -> some)
            .toList();
    return Stream.concat(
            all.stream().limit(LINES).map(Texts::clean),
            all.size() > LINES
                ? Stream.of("And " + (all.size() - LINES) + " more.")
                : Stream.empty())
        .toList();
  }

  private void tell(
      Instant now,
      String title,
      List<String> lines,
      @Nullable String report,
      @Nullable String since) {
    entries.add(
        0, new Entry(now.truncatedTo(ChronoUnit.SECONDS).toString(), title, lines, report, since));
    entries.subList(Math.min(ENTRIES, entries.size()), entries.size()).clear();
  }

  private void setDay(
      State state,
      @Nullable Integer score,
      Map<Layer, Status> layers,
      @Nullable String report,
      @Nullable String note) {
    days.set(days.size() - 1, new Day(last().date(), state, score, layers, report, note));
  }

  private Day last() {
    return days.get(days.size() - 1);
  }

  private static String date(Instant time) {
    return LocalDate.ofInstant(time, ZoneOffset.UTC).toString();
  }
}
