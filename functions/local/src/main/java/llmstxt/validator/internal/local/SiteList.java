package llmstxt.validator.internal.local;

import static java.util.regex.Pattern.CASE_INSENSITIVE;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.text.Texts;

/** Reads a list of sites as people save it: one a line, or a column of a spreadsheet. */
final class SiteList {
  private static final int MEGABYTES = 5;
  private static final Pattern HEADER =
      Pattern.compile(
          "(?:.*\\b)?(?:url|(?:web ?)?site|webseite|domain|host|homepage)s?", CASE_INSENSITIVE);

  /** An address with a scheme or a port, or a name whose last label starts with a letter. */
  private static final Pattern SITE =
      Pattern.compile(
          "https?://[^\\s,;/]++(?:/\\S*+)?|(?:[\\p{L}\\p{N}.-]++:\\d{2,5}(?<!^\\d{1,2}:\\d\\d)|(?:[\\p{L}\\p{N}_-]++\\.)++\\p{L}[\\p{L}\\p{N}-]++\\.?)(?:[/?#]\\S*+)?",
          CASE_INSENSITIVE);

  private static final Pattern IP_ADDRESS =
      Pattern.compile("(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)(?:\\.(?!$)|$)){4}");

  /** A bullet or a number before a site, and a remark after it. */
  private static final Pattern LIST_MARKS =
      Pattern.compile(
          "^(?:[-*•]|\\d{1,4}[.)])\\h++(?=\\S*\\w\\.\\w)|(?<=\\.\\w{2,20}/?)\\h++\\([^()]*+\\)$");

  private final String file;
  private final List<List<String>> rows;
  private final int width;

  private SiteList(String file, List<List<String>> rows) {
    this.file = file;
    this.rows = rows;
    width = rows.stream().mapToInt(List::size).max().orElse(0);
  }

  /**
   * Each site once. {@code column} is a header or a number, or "" to choose one. {@code say} is
   * told of rows that are skipped.
   */
  static List<String> read(String file, String column, Consumer<String> say) {
    String text = LocalFile.text(file, MEGABYTES);
    SiteList best = new SiteList(file, Rows.ofLines(text));
    for (char separator : List.of('\t', ';', ',')) {
      SiteList other = new SiteList(file, Rows.of(text, separator));
      if (other.mostSites() > best.mostSites()
          || (other.mostSites() == best.mostSites()
              && other.fullRows() > best.fullRows()
              && other.fullRows() * 2 > other.mostSites())) {
        best = other;
      }
    }
    List<String> sites =
        best.sitesIn(column.isEmpty() ? best.likeliestColumn() : best.column(column), say);
    if (sites.isEmpty()) {
      throw LocalFile.unusable(
          file,
          "lists no site" + (column.isEmpty() ? "" : " in the column " + Texts.quote(column)));
    }
    return sites;
  }

  private static String cell(List<String> row, int column) {
    return column < row.size() ? LIST_MARKS.matcher(row.get(column)).replaceAll("") : "";
  }

  /** An amount can look like an IP address, so one counts only in a list that has nothing else. */
  private boolean isSite(String cell) {
    return (SITE.matcher(cell).matches() && LocalFile.isSite(cell))
        || (width == 1 && IP_ADDRESS.matcher(cell).matches());
  }

  private long count(int column) {
    return rows.stream().filter(row -> isSite(cell(row, column))).count();
  }

  private long mostSites() {
    return IntStream.range(0, width).mapToLong(this::count).max().orElse(0);
  }

  /** How many rows have the commonest number of cells, where that is more than one. */
  private long fullRows() {
    return rows.stream()
        .filter(row -> row.size() > 1)
        .collect(groupingBy(List::size, counting()))
        .values()
        .stream()
        .max(Long::compare)
        .orElse(0L);
  }

  private int firstSite(int column) {
    return IntStream.range(0, rows.size())
        .filter(i -> isSite(cell(rows.get(i), column)))
        .findFirst()
        .orElse(rows.size());
  }

  private Stream<String> headings(int column) {
    return rows.subList(0, firstSite(column)).stream()
        .map(row -> cell(row, column))
        .filter(cell -> !cell.isEmpty());
  }

  /**
   * The one that has far more sites than any other, or else the one that is headed as sites are.
   */
  private int likeliestColumn() {
    long most = mostSites();
    List<Integer> columns = IntStream.range(0, width).filter(i -> count(i) > 0).boxed().toList();
    List<Integer> leading = columns.stream().filter(i -> count(i) * 2 > most).toList();
    List<Integer> headed =
        columns.stream().filter(i -> headings(i).anyMatch(HEADER.asMatchPredicate())).toList();
    if (headed.size() == 1 && count(headed.get(0)) * 2 >= most) {
      return headed.get(0);
    } else if (columns.isEmpty()
        || (leading.size() == 1 && (headed.isEmpty() || headed.containsAll(leading)))) {
      return leading.stream().findFirst().orElse(width);
    }
    throw LocalFile.unusable(
        file,
        "has sites in more than one column: "
            + columns.stream()
                .limit(5)
                .map(
                    i ->
                        (i + 1)
                            + " ("
                            + Texts.quote(
                                headings(i)
                                    .reduce((above, below) -> below)
                                    .orElse(cell(rows.get(firstSite(i)), i)))
                            + ")")
                .collect(joining(", "))
            + ". Name one with --sites-column");
  }

  private int column(String name) {
    return name.matches("[1-9]\\d{0,3}")
        ? Integer.parseInt(name) - 1
        : IntStream.range(0, width)
            .filter(i -> headings(i).anyMatch(name::equalsIgnoreCase))
            .findFirst()
            .orElseThrow(
                () -> LocalFile.unusable(file, "has no column headed " + Texts.quote(name)));
  }

  /**
   * What seems meant as a site is listed even if it is none, and gets its own row of the result.
   */
  private List<String> sitesIn(int column, Consumer<String> say) {
    Set<String> sites = new LinkedHashSet<>();
    int first = firstSite(column);
    for (int i = 0; i < rows.size() && first < rows.size(); i++) {
      String cell = cell(rows.get(i), column);
      boolean hasWords = cell.chars().anyMatch(Character::isLetter) && !cell.matches("[^/]*@.*");
      boolean isMistyped =
          hasWords
              && (cell.matches("\\S*(?:://|\\p{L}\\.\\p{L})\\S*") || (width == 1 && i > first));
      if (isSite(cell) || isMistyped) {
        sites.add(cell);
      } else if (!cell.isEmpty() && (i > first || cell.contains("."))) {
        say.accept(file + ": " + Texts.quote(cell) + " is no site, and was skipped.");
      }
    }
    return List.copyOf(sites);
  }
}
