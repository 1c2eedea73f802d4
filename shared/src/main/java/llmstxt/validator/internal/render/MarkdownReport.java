package llmstxt.validator.internal.render;

import java.util.List;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Basis;
import llmstxt.validator.report.Changes;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Place;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Unanswered;

/** A report as Markdown, fit for a pull-request comment. A site's words are all in code spans. */
public final class MarkdownReport {
  private static final int PLACES = 5;

  private MarkdownReport() {}

  public static String render(Report report, String subject) {
    return render(report, subject, false);
  }

  public static String render(Report report, String subject, boolean allPlaces) {
    int most = allPlaces ? Integer.MAX_VALUE : PLACES;
    StringBuilder out =
        new StringBuilder("## llms.txt report for " + Markdown.code(Texts.clean(subject)) + "\n\n");
    Phrases.news(report)
        .ifPresent(
            news ->
                out.append("**")
                    .append(news)
                    .append("** ")
                    .append(Markdown.sentence(Phrases.decision(report)))
                    .append("\n\n"));
    if (report.findings().stream().anyMatch(Finding::hasNew)) {
      report.findings().stream()
          .filter(Finding::hasNew)
          .forEach(finding -> append(out, finding, most));
      out.append("\n### The whole check\n\n");
    }
    out.append("**").append(Phrases.score(report)).append("**");
    if (!report.deductions().isEmpty()) {
      out.append(Phrases.hasParts(report) ? ". " + Phrases.parts(report) : "")
          .append(" (" + Phrases.deductions(report) + ")");
    }
    out.append("\n\n");
    out.append(Markdown.sentence(Phrases.conclusion(report))).append("\n\n");
    out.append(report.figures().isEmpty() ? "" : String.join(" ", report.figures()) + "\n\n");
    Phrases.firstStep(report)
        .ifPresent(step -> out.append("> ").append(Markdown.sentence(step)).append("\n\n"));
    out.append(SiteMap.markdown(Phrases.siteParts(report)));
    for (Phrases.Row row : Phrases.layers(report)) {
      out.append("- **")
          .append(row.layer())
          .append(": ")
          .append(Texts.id(row.status()))
          .append(".** ")
          .append(Markdown.sentence(row.summary()));
      out.append(row.remedy() == null ? "" : " " + Markdown.sentence(row.remedy())).append('\n');
      row.details()
          .forEach(trial -> out.append("  - ").append(Markdown.sentence(trial)).append('\n'));
    }
    Phrases.quietLine(report).ifPresent(quiet -> out.append("- ").append(quiet).append('\n'));
    if (report.llmsTxt().links() != null) {
      out.append("- ").append(Phrases.links(report.llmsTxt().links())).append(".\n");
    }
    Phrases.pages(report).ifPresent(pages -> out.append("- ").append(pages).append(".\n"));
    for (LlmsTxt.Index index : report.llmsTxt().allNested()) {
      out.append("- Nested index ")
          .append(Markdown.code(index.url()))
          .append(": ")
          .append(index.score())
          .append("/100, ")
          .append(Phrases.links(index.links()))
          .append(".\n");
    }
    for (Unanswered question : report.unanswered()) {
      out.append("- Unanswered: ").append(Markdown.sentence(question.message())).append('\n');
    }
    if (report.improvement() != null) {
      out.append("- ")
          .append(Markdown.sentence(Phrases.improvement(report, report.improvement())))
          .append('\n');
    }
    if (report.changes() != null) {
      append(out, report.changes());
    }
    report.findings().stream()
        .filter(finding -> !finding.hasNew())
        .forEach(finding -> append(out, finding, most));
    return out.append(report.findings().isEmpty() ? "\nNo findings.\n" : "")
        .append("\nChecked at ")
        .append(report.checkedAt())
        .append(
            report.self() == null
                    || allPlaces
                    || report.findings().stream().allMatch(finding -> finding.count() <= PLACES)
                ? ".\n"
                : ". The other places are at "
                    + Markdown.code(report.self() + "&format=markdown&places=all")
                    + ".\n")
        .toString();
  }

  private static void append(StringBuilder out, Changes changes) {
    out.append("\n### Since ")
        .append(changes.since())
        .append("\n\n")
        .append(changes.summary())
        .append("\n\n");
    Phrases.changes(changes)
        .forEach(line -> out.append("- ").append(Markdown.sentence(line)).append('\n'));
  }

  private static void append(StringBuilder out, Finding finding, int most) {
    out.append("\n### ")
        .append(Texts.id(finding.severity()))
        .append(Phrases.newness(finding).map(state -> " (" + state + ")").orElse(""))
        .append(": ")
        .append(Markdown.sentence(finding.headline()))
        .append("\n\n");
    out.append('`')
        .append(finding.rule())
        .append("` (")
        .append(finding.basis() == Basis.SPEC ? "specification" : "advice")
        .append("). ");
    out.append(
            finding.count() == 1 && finding.line() != null
                ? Markdown.sentence(Phrases.line(finding.line(), finding.file())) + ": "
                : "")
        .append(Markdown.sentence(finding.message()))
        .append("\n\n");
    List<Place> places =
        finding.places().stream()
            .limit(most)
            .filter(place -> place.message() != null || place.suggestion() != null)
            .toList();
    for (Place place : places) {
      out.append("- ")
          .append(
              place.line() == null
                  ? ""
                  : Markdown.sentence(Phrases.line(place.line(), place.file())) + ": ")
          .append(place.message() == null ? "" : Markdown.sentence(place.message()) + " ");
      out.append(place.suggestion() == null ? "" : "Try " + Markdown.code(place.suggestion()) + ".")
          .append('\n');
    }
    int more = finding.count() - Math.min(most, Math.max(1, finding.places().size()));
    out.append(more > 0 ? "- and " + more + " more\n" : "").append(places.isEmpty() ? "" : "\n");
    out.append("**Fix:** ").append(Markdown.sentence(finding.remedy())).append('\n');
  }
}
