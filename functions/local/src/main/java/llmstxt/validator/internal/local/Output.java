package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import llmstxt.validator.internal.assets.Assets;
import llmstxt.validator.internal.render.BriefReport;
import llmstxt.validator.internal.render.Csv;
import llmstxt.validator.internal.render.GithubReport;
import llmstxt.validator.internal.render.HtmlReport;
import llmstxt.validator.internal.render.MarkdownReport;
import llmstxt.validator.internal.render.SarifReport;
import llmstxt.validator.internal.render.TextReport;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Report;
import org.jspecify.annotations.Nullable;

/** Writes reports in one format. */
final class Output {
  enum Format {
    TEXT,
    JSON,
    MARKDOWN,
    BRIEF,
    SARIF,
    HTML,
    GITHUB,
    CSV,
    TABLE
  }

  private final Format format;
  private final Consumer<String> out;
  private final boolean colour;
  private final List<String> call;
  private final List<CheckedInput> reports = new ArrayList<>();
  private final @Nullable SarifReport sarif;

  /** {@code call} is the command that checks again. */
  Output(Format format, Consumer<String> out, boolean colour, List<String> call) {
    this.call = call;
    this.format = format;
    this.out = out;
    this.colour = colour;
    sarif = format == Format.SARIF ? new SarifReport() : null;
  }

  /** {@code isKnown} says whether the baseline holds a fingerprint, if there is one. */
  void add(CheckedInput checked, @Nullable Predicate<String> isKnown) {
    Report report = checked.report();
    switch (format) {
      case TEXT, TABLE -> {
        out.accept(TextReport.render(report, checked.name(), checked.names(), colour));
        if (report.fixed() != null && report.fix() != null && report.improvement() == null) {
          out.accept("  With --fix, the score would be " + report.fix().score() + ".\n");
        }
      }
      case JSON -> out.accept(Texts.escapeUnsafe(Json.write(report)) + "\n");
      case MARKDOWN -> out.accept(MarkdownReport.render(report, checked.name()) + "\n");
      case BRIEF -> out.accept(BriefReport.render(report, checked.name(), checked.names(), call));
      case GITHUB ->
          out.accept(
              GithubReport.render(
                  report,
                  inWorkspace(checked.name()),
                  address -> inWorkspace(checked.names().apply(address)),
                  requireNonNullElse(isKnown, fingerprint -> false)));
      case SARIF ->
          requireNonNull(sarif)
              .add(
                  report,
                  inWorkspace(checked.name()),
                  address -> inWorkspace(checked.names().apply(address)),
                  isKnown);
      case HTML, CSV -> reports.add(checked);
    }
  }

  /** GitHub finds a file by its path from the working folder. */
  private static String inWorkspace(String name) {
    return name.replace(File.separatorChar, '/')
        .replaceFirst(
            "^(?:"
                + Pattern.quote(System.getProperty("user.dir").replace(File.separatorChar, '/'))
                + "/)?(?:\\./)*",
            "");
  }

  void addFailure(String input, String why) {
    if (sarif != null) {
      sarif.addFailure(inWorkspace(input), why);
    } else if (format == Format.GITHUB) {
      out.accept(GithubReport.failure(why));
    }
  }

  /** Writes the formats that are one document for all inputs. */
  void finish() throws IOException {
    if (sarif != null) {
      out.accept(sarif.render());
    } else if (format == Format.HTML) {
      HtmlReport html =
          new HtmlReport(
              Assets.text("css/site.css")
                  + Assets.text("css/report.css")
                  + Assets.text("css/glance.css"));
      reports.forEach(checked -> html.add(checked.report(), checked.name(), checked.names()));
      out.accept(html.render());
    } else if (format == Format.CSV) {
      for (int i = 0; i < reports.size(); i++) {
        String table = Csv.ofLinks(reports.get(i).report(), reports.get(i).name());
        out.accept(i == 0 ? table : table.substring(table.indexOf('\n') + 1));
      }
    }
  }
}
