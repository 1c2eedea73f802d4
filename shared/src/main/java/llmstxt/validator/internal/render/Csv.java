package llmstxt.validator.internal.render;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Outline;
import llmstxt.validator.report.Report;
import org.jspecify.annotations.Nullable;

/** Tables as CSV that a spreadsheet opens rightly. */
public final class Csv {
  /** A spreadsheet takes a cell that starts so for a formula. */
  private static final Pattern FORMULA = Pattern.compile("\\s*+[=+\\-@＝＋－＠]");

  private Csv() {}

  /** A row for each link, those of nested indexes too. The report must be in full detail. */
  public static String ofLinks(Report report, String file) {
    List<List<String>> rows =
        new ArrayList<>(
            List.of(
                List.of("file", "line", "name", "address", "verdict", "reason", "explanation")));
    add(rows, file, report.llmsTxt().outline());
    report.llmsTxt().allNested().forEach(index -> add(rows, index.url(), index.outline()));
    if (report.incomplete() != null
        || report.score() == null
        || report.llmsTxt().outline() == null) {
      rows.add(
          note(
              file,
              report.llmsTxt().outline() == null
                  ? report.llmsTxt().summary()
                  : Phrases.score(report)));
    }
    return write(rows);
  }

  private static void add(List<List<String>> rows, String file, @Nullable Outline outline) {
    if (outline != null) {
      outline.sections().stream()
          .flatMap(section -> section.links().stream())
          .forEach(
              link ->
                  rows.add(
                      List.of(
                          file,
                          Integer.toString(link.line()),
                          link.name(),
                          link.url(),
                          link.verdict(),
                          requireNonNullElse(link.reason(), ""),
                          requireNonNullElse(link.explanation(), ""))));
      if (outline.omitted() != null) {
        rows.add(note(file, Texts.count(outline.omitted(), "further link") + " not listed"));
      }
    }
  }

  /** A row that is about a file, and about no link. */
  private static List<String> note(String file, String text) {
    return List.of(file, "", "", "", "", "", text);
  }

  /** Excel reads UTF-8 only after a byte-order mark. */
  public static String write(List<List<String>> rows) {
    try {
      return "\uFEFF"
          + new CsvMapper()
              .writer(CsvSchema.emptySchema().withLineSeparator("\r\n"))
              .writeValueAsString(
                  rows.stream()
                      .map(
                          row ->
                              row.stream()
                                  .map(
                                      cell ->
                                          Texts.inert(
                                              FORMULA.matcher(cell).lookingAt()
                                                  ? "'" + cell
                                                  : cell))
                                  .toList())
                      .toList());
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
