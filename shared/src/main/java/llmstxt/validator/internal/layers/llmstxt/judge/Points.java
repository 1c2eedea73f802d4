package llmstxt.validator.internal.layers.llmstxt.judge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.layers.llmstxt.evidence.LinkTally;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.report.Deduction;
import okhttp3.HttpUrl;

/** Turns the rules' results into deductions, by the table of {@link Costs}. */
final class Points {
  private static final int FULL = 100;

  /** Keeps a sum such as 3.0000001 from being rounded up. */
  private static final double TOLERANCE = 1e-6;

  private final List<LlmsFile> files;
  private final Map<String, Double> exact = new LinkedHashMap<>();

  /** Each harmed page's worst fault, by the link that leads to it. */
  private final Map<String, Map.Entry<String, Double>> worst = new HashMap<>();

  private final Set<String> damaged = new HashSet<>();

  /** {@code files} are those that the results are of, the main one first. */
  Points(List<RuleResult> results, List<LlmsFile> files) {
    this.files = files;
    for (RuleResult result : results) {
      Costs.Cost cost = Costs.table().get(result.about().id());
      if (cost != null) {
        exact.put(result.about().id(), cost.most() * share(result, cost));
        // A page whose own links are dead still arrives whole.
        if (cost.part() == Deduction.Part.PAGES
            && !result.about().id().equals("page-link-broken")) {
          result.certain().stream()
              .filter(found -> found.weight() > 0)
              .forEach(found -> damaged.add(found.subject()));
        }
      }
    }
    double asked = worst.isEmpty() ? 1 : Math.max(worst.size(), new LinkTally(files).asked());
    worst
        .values()
        .forEach(fault -> exact.merge(fault.getKey(), fault.getValue() / asked, Double::sum));
    double form =
        exact.entrySet().stream()
            .filter(rule -> cost(rule.getKey()).isForm())
            .mapToDouble(Map.Entry::getValue)
            .sum();
    exact.replaceAll(
        (rule, points) ->
            cost(rule).isForm()
                ? points * Math.min(1, Costs.MOST_FOR_FORM / Math.max(1, form))
                : points);
  }

  private static Costs.Cost cost(String rule) {
    return requireNonNull(Costs.table().get(rule));
  }

  /** For a fault of single pages it is 0, since those are added up when all are known. */
  private double share(RuleResult result, Costs.Cost cost) {
    List<Occurrence> found = result.certain();
    double weight = found.stream().mapToDouble(Occurrence::weight).sum();
    return Math.min(
        1,
        switch (cost.among()) {
          case FILE -> shareOfFiles(found);
          case SITE -> weight;
          case LINKS -> weight / count(document -> document.links().size());
          case ITEMS -> weight / count(document -> document.items().size());
          case SECTIONS -> weight / count(document -> document.sections().size());
          case PAGES -> {
            found.stream()
                .collect(toMap(Occurrence::subject, Occurrence::weight, Double::sum))
                .forEach(
                    (page, harm) ->
                        worst.merge(
                            page,
                            Map.entry(result.about().id(), cost.most() * Math.min(1, harm)),
                            (a, b) -> b.getValue() > a.getValue() ? b : a));
            yield 0;
          }
        });
  }

  private double shareOfFiles(List<Occurrence> found) {
    Map<Optional<HttpUrl>, Double> byFile =
        found.stream()
            .collect(toMap(one -> Optional.ofNullable(one.file()), Occurrence::weight, Math::max));
    double links = count(document -> document.targets().size());
    return byFile.getOrDefault(Optional.<HttpUrl>empty(), 0.0)
        + files.stream()
            .map(LlmsFile::document)
            .mapToDouble(
                index ->
                    byFile.getOrDefault(Optional.of(index.url()), 0.0)
                        * Math.max(1, index.targets().size())
                        / links)
            .sum();
  }

  private double count(ToIntFunction<Document> things) {
    return Math.max(1, files.stream().map(LlmsFile::document).mapToInt(things).sum());
  }

  /** The sum is rounded up once, so that rounding never rewards a fault. */
  int score() {
    return Math.max(
        0,
        FULL
            - (int)
                Math.ceil(exact.values().stream().mapToDouble(points -> points).sum() - TOLERANCE));
  }

  /** Largest first. They add up to what the score lacks, so the smallest may be left out. */
  List<Deduction> deductions() {
    List<String> rules =
        exact.keySet().stream()
            .filter(rule -> points(rule) > 0)
            .sorted(Comparator.comparingDouble(rule -> -points(rule)))
            .toList();
    Map<String, Integer> whole = new LinkedHashMap<>();
    int left = FULL - score();
    for (String rule : rules) {
      int points = Math.min(left, (int) (points(rule) + TOLERANCE));
      whole.put(rule, points);
      left -= points;
    }
    rules.stream()
        .sorted(
            Comparator.comparing((String rule) -> points(rule) >= 1)
                .thenComparingDouble(rule -> -((points(rule) + TOLERANCE) % 1)))
        .limit(left)
        .forEach(rule -> whole.merge(rule, 1, Integer::sum));
    return whole.entrySet().stream()
        .filter(rule -> rule.getValue() > 0)
        .map(rule -> new Deduction(rule.getKey(), rule.getValue(), cost(rule.getKey()).part()))
        .sorted(Comparator.comparingInt(deduction -> -deduction.points()))
        .toList();
  }

  private double points(String rule) {
    return exact.getOrDefault(rule, 0.0);
  }

  /** Whether a fault that costs points keeps some of this listed page's text from an agent. */
  boolean harms(HttpUrl link) {
    return damaged.contains(link.toString());
  }
}
