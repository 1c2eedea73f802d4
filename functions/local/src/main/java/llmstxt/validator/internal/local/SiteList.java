package llmstxt.validator.internal.local;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;

/** Reads a list of sites as people save it: one a line, or a column of a spreadsheet. */
final class SiteList {
  private static final Pattern HEADER =
      Pattern.compile(
          "(?:.*\\b)?(?:url|(?:web ?)?site|domain|host|address|homepage)s?", CASE_INSENSITIVE);
  private static final Pattern COMMENT = Pattern.compile("(?:^|\\s)#.*");

  private SiteList() {}

  /** Each site once. A line that holds none stays as it is, and gets its own row of the result. */
  static List<String> read(String file) {
    List<String> lines =
        LocalFile.text(file)
            .lines()
            .map(line -> line.contains("\"") ? line : COMMENT.matcher(line).replaceFirst(""))
            .filter(line -> !line.matches("[\\s\\p{Z},;]*+|\\s*+\"?#.*|sep=."))
            .toList();
    char separator =
        lines.isEmpty()
            ? ','
            : lines.get(0).contains("\t") ? '\t' : lines.get(0).contains(";") ? ';' : ',';
    List<String> first = lines.isEmpty() ? List.of() : cells(lines.get(0), separator);
    boolean hasHeader =
        first.stream().noneMatch(SiteList::isSite)
            && (first.size() > 1 || first.stream().anyMatch(cell -> cell.matches("[\\p{L} ]++")));
    List<Integer> named =
        IntStream.range(0, hasHeader ? first.size() : 0)
            .filter(i -> HEADER.matcher(first.get(i)).matches())
            .boxed()
            .toList();
    List<String> sites =
        lines.stream()
            .skip(hasHeader ? 1 : 0)
            .map(
                line -> {
                  // In a list of one column, a comma is part of the address.
                  List<String> cells =
                      first.size() == 1 && !line.contains("\"")
                          ? List.of(line.strip())
                          : cells(line, separator);
                  return Stream.concat(
                          named.stream().filter(i -> i < cells.size()).map(cells::get),
                          cells.stream())
                      .filter(SiteList::isSite)
                      .findFirst()
                      .orElse(line.strip());
                })
            .distinct()
            .toList();
    if (sites.isEmpty()) {
      throw LocalFile.unusable(file, "lists no site");
    }
    return sites;
  }

  private static boolean isSite(String cell) {
    return !cell.matches("[^/]*@.*") && LocalFile.isSite(cell);
  }

  private static List<String> cells(String line, char separator) {
    try {
      String[] cells =
          new CsvMapper()
              .readerFor(String[].class)
              .with(CsvSchema.emptySchema().withColumnSeparator(separator))
              .readValue(line);
      return Stream.of(cells).map(cell -> Texts.clean(cell, Limits.URL_LENGTH)).toList();
    } catch (JsonProcessingException e) {
      return List.of(line);
    }
  }
}
