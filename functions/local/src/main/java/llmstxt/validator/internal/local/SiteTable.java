package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.layers.Layers;
import llmstxt.validator.internal.render.Csv;
import llmstxt.validator.internal.render.Phrases;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Report;

/** One row for each site, worst first. It keeps nothing else of a report. */
final class SiteTable {
  private static final List<LayerCheck<?>> LAYERS =
      Layers.ALL.stream().filter(check -> !check.isOptional()).toList();

  private final List<Row> rows = new ArrayList<>();

  /** A site that is undecided, or has no score, ranks below all others. */
  private record Row(int rank, String site, String score, List<String> layers, String first) {}

  synchronized void add(String site, Report report) {
    rows.add(
        new Row(
            report.decision().result() == Decision.Result.UNDECIDED
                ? -1
                : requireNonNullElse(report.score(), -1),
            site,
            report.score() == null ? "" : report.score().toString(),
            LAYERS.stream()
                .map(check -> report.layers().get(check.profile().layer()))
                .map(layer -> layer == null ? "" : Texts.id(layer.status()))
                .toList(),
            Stream.of(
                    report.score() == null
                        ? report.llmsTxt().summary()
                        : Phrases.first(report).map(finding -> finding.headline() + ".").orElse(""),
                    report.score() == null || report.complete()
                        ? ""
                        : report.decision().result() == Decision.Result.UNDECIDED
                            ? Phrases.decision(report)
                            : "The check is incomplete.",
                    report.sample() == null ? "" : "Only a sample of the links was checked.")
                .filter(part -> !part.isEmpty())
                .collect(joining(" "))));
  }

  synchronized void addFailure(String site, String why) {
    rows.add(new Row(-1, site, "", Collections.nCopies(LAYERS.size(), ""), why));
  }

  synchronized int size() {
    return rows.size();
  }

  private List<List<String>> cells() {
    Row header =
        new Row(
            Integer.MIN_VALUE,
            "site",
            "score",
            LAYERS.stream().map(check -> check.profile().name()).toList(),
            "first thing to do");
    return Stream.concat(Stream.of(header), rows.stream())
        .sorted(Comparator.comparingInt(Row::rank).thenComparing(Row::site))
        .map(
            row ->
                Stream.of(
                        List.of(Texts.clean(row.site()), row.score()),
                        row.layers(),
                        List.of(row.first()))
                    .flatMap(List::stream)
                    .toList())
        .toList();
  }

  String asCsv() {
    return Csv.write(cells());
  }

  String asText() {
    List<List<String>> cells = cells();
    String pattern =
        IntStream.range(0, cells.get(0).size())
            .mapToObj(
                column ->
                    "%-"
                        + cells.stream().mapToInt(row -> row.get(column).length()).max().orElse(1)
                        + "s")
            .collect(joining("  "));
    return cells.stream()
        .map(
            row ->
                Texts.inert(String.format(Locale.ROOT, pattern, row.toArray())).stripTrailing()
                    + "\n")
        .collect(joining());
  }
}
