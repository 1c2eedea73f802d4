package llmstxt.validator.internal.render;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Improvement;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Place;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import org.jspecify.annotations.Nullable;

/** A report as a compiler would print it. */
public final class TextReport {
  private static final int PLACES = 5;
  private static final String BOLD = "1";
  private static final String DIM = "2";

  private final StringBuilder out = new StringBuilder();
  private final boolean colour;

  private final UnaryOperator<String> names;

  private TextReport(UnaryOperator<String> names, boolean colour) {
    this.names = names;
    this.colour = colour;
  }

  /**
   * {@code name} is what findings are placed in: a path or a URL. {@code names} gives that of a
   * page or a nested index.
   */
  public static String render(
      Report report, String name, UnaryOperator<String> names, boolean colour) {
    TextReport text = new TextReport(names, colour);
    String file = Texts.clean(name, Limits.URL_LENGTH);
    Phrases.news(report)
        .ifPresent(
            news ->
                text.line(
                    text.paint(BOLD, file + ": " + news + " " + Phrases.decision(report)) + "\n"));
    report
        .findings()
        .forEach(
            finding ->
                text.append(
                    finding,
                    finding.layer() == Layer.LLMS_TXT || finding.url() == null
                        ? file
                        : finding.url()));
    text.summarise(report, file);
    Improvement improvement = report.improvement();
    if (improvement != null) {
      text.line("\n" + Phrases.improvement(report, improvement));
      improvement
          .changes()
          .forEach(change -> text.line("  line " + change.line() + ": " + Phrases.change(change)));
      improvement
          .left()
          .forEach(left -> text.line("  line " + left.line() + ", left to do: " + left.message()));
    }
    return text.out.toString();
  }

  private void append(Finding finding, String file) {
    String tone =
        switch (finding.severity()) {
          case ERROR -> "1;31";
          case WARNING -> "1;33";
          case INFO -> "1;36";
        };
    line(
        paint(BOLD, where(file, finding.file(), finding.line(), finding.column()))
            + " "
            + paint(
                tone,
                Texts.id(finding.severity())
                    + Phrases.newness(finding).map(state -> " (" + state + ")").orElse("")
                    + ":")
            + " "
            + finding.message()
            + " "
            + paint(DIM, "[" + finding.rule() + ", " + Texts.id(finding.basis()) + "]"));
    List<Place> places = finding.places().stream().limit(PLACES).toList();
    for (int i = 0; i < places.size(); i++) {
      Place place = places.get(i);
      if (i == 0) {
        showSource(place, tone);
        // Where a shared cause leads, the first place has not been said yet.
        if (!finding.message().startsWith(Phrases.message(finding, place))) {
          line("  " + Phrases.message(finding, place));
        }
      } else {
        line(
            "  "
                + (place.line() == null
                    ? ""
                    : where(file, place.file(), place.line(), place.column()) + " ")
                + Phrases.message(finding, place));
      }
      if (place.suggestion() != null) {
        line("  try: " + place.suggestion());
      }
    }
    if (finding.count() > PLACES) {
      line("  and " + (finding.count() - PLACES) + " more");
    }
    line("  " + paint(BOLD, "fix:") + " " + finding.remedy() + "\n");
  }

  private void showSource(Place place, String tone) {
    String source = place.source();
    if (source == null || place.column() == null || place.endColumn() == null) {
      return;
    }
    int start =
        Math.min(source.length(), place.column() - requireNonNullElse(place.sourceColumn(), 1));
    int end = Math.min(source.length(), start + place.endColumn() - place.column());
    String gutter = String.format(Locale.ROOT, "%5d", place.line());
    line(paint(DIM, gutter + " | ") + source);
    line(
        paint(DIM, " ".repeat(gutter.length()) + " | ")
            + " ".repeat(width(source.substring(0, start)))
            + paint(tone, "^".repeat(Math.max(1, width(source.substring(start, end))))));
  }

  /** East Asian characters and emoji take two cells, and combining marks none. */
  private static int width(String text) {
    return text.codePoints()
        .map(
            c ->
                Character.getType(c) == Character.NON_SPACING_MARK
                    ? 0
                    : (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300
                        ? 2
                        : 1)
        .sum();
  }

  private void summarise(Report report, String file) {
    line(
        paint(BOLD, file + ": " + Phrases.score(report))
            + (report.deductions().isEmpty() ? "" : " (" + Phrases.deductions(report) + ")"));
    report.figures().forEach(figure -> line("  " + figure));
    for (Phrases.Row row : Phrases.layers(report)) {
      line(
          String.format(
              Locale.ROOT, "  %-12s %-9s %s", row.layer(), Texts.id(row.status()), row.summary()));
      row.details().forEach(detail -> line("    " + detail));
      // For any other status a finding has the remedy, or none is needed.
      if (row.remedy() != null
          && (row.status() == Status.UNKNOWN || row.status() == Status.DECLARED)) {
        line("    next: " + row.remedy());
      }
    }
    Phrases.quietLine(report).ifPresent(quiet -> line(paint(DIM, "  " + quiet)));
    if (report.llmsTxt().links() != null) {
      line("  " + Phrases.links(report.llmsTxt().links()));
    }
    Phrases.pages(report).ifPresent(pages -> line("  " + pages));
    report
        .llmsTxt()
        .allNested()
        .forEach(
            index ->
                line(
                    "  nested "
                        + index.url()
                        + ": "
                        + index.score()
                        + "/100, "
                        + Phrases.links(index.links())));
    if (report.llmsTxt().nestedLeft() != null) {
      line("  nested indexes not read: " + report.llmsTxt().nestedLeft());
    }
    report.unanswered().forEach(question -> line("  unanswered: " + question.message()));
    Phrases.firstStep(report).ifPresent(step -> line("  " + step));
    line("  " + paint(BOLD, Phrases.conclusion(report)));
  }

  private String where(
      String main, @Nullable String file, @Nullable Integer line, @Nullable Integer column) {
    return (file == null ? main : Texts.clean(names.apply(file), Limits.URL_LENGTH))
        + (line == null ? "" : ":" + line)
        + (column == null ? "" : ":" + column)
        + ":";
  }

  private String paint(String code, String text) {
    return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
  }

  private void line(String text) {
    out.append(text).append('\n');
  }
}
