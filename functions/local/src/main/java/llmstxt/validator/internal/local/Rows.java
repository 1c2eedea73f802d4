package llmstxt.validator.internal.local;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;

/** Splits a text into rows of cells, without its comments. */
final class Rows {
  /** Cells further right are left out. */
  private static final int COLUMNS = 200;

  /** "#2" may be a name or a row's number, and a lone "#" in a cell a header. */
  private static final Pattern COMMENT = Pattern.compile("#[^\\d].*");

  private Rows() {}

  static List<List<String>> ofLines(String text) {
    return text.lines()
        .map(
            line ->
                List.of(
                    clean(line.replaceFirst("(?:^|\\s)#.*", ""))
                        .replaceFirst("^\"([^\"]*)\"$", "$1")))
        .toList();
  }

  /** None if the text is no CSV with this separator. */
  static List<List<String>> of(String text, char separator) {
    List<List<String>> rows = new ArrayList<>();
    try (MappingIterator<String[]> lines =
        new CsvMapper()
            .readerFor(String[].class)
            .with(CsvSchema.emptySchema().withColumnSeparator(separator))
            .withFeatures(CsvParser.Feature.WRAP_AS_ARRAY, CsvParser.Feature.TRIM_SPACES)
            .readValues(text)) {
      while (lines.hasNextValue()) {
        List<String> row = Stream.of(lines.nextValue()).limit(COLUMNS).map(Rows::clean).toList();
        if (!row.isEmpty() && !COMMENT.matcher(row.get(0)).matches()) {
          rows.add(row);
        }
      }
      return rows;
    } catch (IOException e) {
      return List.of();
    }
  }

  private static String clean(String cell) {
    return Texts.clean(cell.replaceAll("[\\p{Z}\\p{Cf}]", " "), Limits.URL_LENGTH).strip();
  }
}
