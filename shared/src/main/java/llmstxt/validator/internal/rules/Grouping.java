package llmstxt.validator.internal.rules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Place;
import llmstxt.validator.report.Severity;
import org.jspecify.annotations.Nullable;

/** Turns occurrences into findings: one for each cause, with a count and its places. */
public final class Grouping {
  private static final int EXCERPT_LEAD = 80;
  private static final int EXCERPT_LENGTH = 240;

  private final @Nullable Source main;
  private final Fingerprints fingerprints;
  private final int mostPlaces;
  private final @Nullable Known baseline;

  public Grouping(
      @Nullable Source main, Fingerprints fingerprints, int mostPlaces, @Nullable Known baseline) {
    this.baseline = baseline;
    this.main = main;
    this.fingerprints = fingerprints;
    this.mostPlaces = mostPlaces;
  }

  /** Worst first: by severity, then by the points lost, then in the rules' own order. */
  public List<Finding> findings(List<RuleResult> results, List<Deduction> deductions) {
    Map<String, Integer> points =
        deductions.stream().collect(Collectors.toMap(Deduction::rule, Deduction::points));
    List<Finding> findings = new ArrayList<>();
    for (RuleResult result : results) {
      // A rule's points are shared among its causes, by the harm that each does.
      long pointsLeft = points.getOrDefault(result.about().id(), 0);
      List<Occurrence> certain = result.certain();
      double weightLeft = weight(certain);
      for (List<Occurrence> group : byCause(result.about(), certain)) {
        int share = (int) Math.min(pointsLeft, Math.round(pointsLeft * weight(group) / weightLeft));
        findings.add(finding(result.about(), group, share));
        pointsLeft -= share;
        weightLeft -= weight(group);
      }
      for (List<Occurrence> group :
          byCause(
              result.about(),
              result.occurrences().stream()
                  .filter(occurrence -> occurrence.severity(result.about()) == Severity.INFO)
                  .toList())) {
        findings.add(finding(result.about(), group, 0));
      }
    }
    findings.sort(
        Comparator.comparing(Finding::severity)
            .thenComparing(finding -> -points.getOrDefault(finding.rule(), 0)));
    return List.copyOf(findings);
  }

  private static double weight(List<Occurrence> occurrences) {
    return occurrences.stream().mapToDouble(Occurrence::weight).sum();
  }

  private static Collection<List<Occurrence>> byCause(About about, List<Occurrence> occurrences) {
    return occurrences.stream()
        .collect(
            groupingBy(
                occurrence ->
                    Map.entry(occurrence.severity(about), Optional.ofNullable(occurrence.cause())),
                LinkedHashMap::new,
                Collectors.<Occurrence, List<Occurrence>>toCollection(ArrayList::new)))
        .values();
  }

  private Finding finding(About about, List<Occurrence> group, int points) {
    group.sort(
        Comparator.comparing((Occurrence occurrence) -> Objects.toString(occurrence.file(), ""))
            .thenComparingInt(
                occurrence ->
                    occurrence.span() == null ? occurrence.line() - 1 : occurrence.span().start()));
    IdentityHashMap<Occurrence, String> prints = new IdentityHashMap<>();
    group.stream()
        .limit(baseline == null ? mostPlaces : group.size())
        .forEach(
            occurrence -> prints.put(occurrence, fingerprints.next(about.id(), occurrence, main)));
    Predicate<Occurrence> isKnown =
        occurrence ->
            baseline != null && baseline.holds().test(requireNonNull(prints.get(occurrence)));
    if (baseline != null) {
      group.sort(Comparator.comparing(isKnown::test));
    }
    Occurrence first = group.get(0);
    Occurrence.Cause cause = first.cause();
    int count = group.size();
    String message =
        cause != null
            ? (count > 1 ? about.headline(count) + ", for one reason. " : first.message() + " ")
                + cause.message()
            : first.message()
                + (count > 1
                    ? " There "
                        + (count == 2 ? "is " : "are ")
                        + Texts.count(count - 1L, "more case")
                        + "."
                    : "");
    List<Place> places =
        group.stream()
            .limit(mostPlaces)
            .map(occurrence -> place(occurrence, count > 1, requireNonNull(prints.get(occurrence))))
            .toList();
    Place lead = places.get(0);
    int fixable = (int) group.stream().filter(occurrence -> !occurrence.edits().isEmpty()).count();
    return new Finding(
        about.id(),
        about.layer(),
        first.severity(about),
        about.basis(),
        about.title(),
        message,
        about.why(),
        cause == null ? about.remedy() : cause.remedy(),
        lead.line(),
        lead.column(),
        lead.url(),
        lead.file(),
        count,
        baseline == null || first.severity(about) == Severity.INFO
            ? null
            : (int) group.stream().filter(isKnown.negate()).count(),
        fixable == 0 ? null : fixable,
        places.stream()
            .filter(place -> place.line() != null || place.url() != null || place.message() != null)
            .toList(),
        lead.fingerprint(),
        about.headline(count),
        points);
  }

  private Place place(Occurrence occurrence, boolean withMessage, String fingerprint) {
    String url = occurrence.url() == null ? null : Texts.clean(occurrence.url(), Limits.URL_LENGTH);
    String message = withMessage ? occurrence.message().toString() : null;
    String suggestion =
        occurrence.suggestion() == null
            ? null
            : Texts.clean(occurrence.suggestion(), Limits.URL_LENGTH);
    Span span = occurrence.span();
    Source source = occurrence.source() == null ? main : occurrence.source();
    String file =
        occurrence.file() == null
            ? null
            : Texts.clean(occurrence.file().toString(), Limits.URL_LENGTH);
    if (source == null || span == null) {
      return new Place(
          occurrence.line() == 0 ? null : occurrence.line(),
          null,
          null,
          url,
          file,
          message,
          null,
          null,
          suggestion,
          fingerprint);
    }
    int line = source.line(span.start());
    int column = source.column(span.start());
    Span whole = source.lineSpan(line);
    int from =
        whole.length() <= EXCERPT_LENGTH
            ? whole.start()
            : Math.max(whole.start(), Math.min(span.start(), whole.end()) - EXCERPT_LEAD);
    int to = Math.min(whole.end(), from + EXCERPT_LENGTH);
    String excerpt = Texts.inert(source.text(new Span(from, to))) + (to < whole.end() ? "…" : "");
    int endColumn = column + Math.max(0, Math.min(span.end(), whole.end()) - span.start());
    return new Place(
        line,
        column,
        endColumn,
        url,
        file,
        message,
        excerpt,
        from == whole.start() ? null : from - whole.start() + 1,
        suggestion,
        fingerprint);
  }
}
