package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.crawl.PageReader;
import llmstxt.validator.internal.evidence.Comparison;
import llmstxt.validator.internal.evidence.ListedPage;
import okhttp3.HttpUrl;

/** A short passage that many pages have is the theme's, such as "Was this page helpful?". */
final class RepeatedPassages {
  private static final int FEWEST_PAGES = 3;
  private static final int LONGEST = 200;

  /** Digits within a name, as in "utf16", tell passages apart. */
  private static final Pattern NUMBER = Pattern.compile("(?<![A-Za-z\\d])\\d++");

  private RepeatedPassages() {}

  /** The pages, without such passages among what their Markdown lost. */
  static Map<HttpUrl, ListedPage> leftOut(Map<HttpUrl, PageReader.Reading> read) {
    List<Comparison> all =
        read.values().stream()
            .flatMap(reading -> Stream.ofNullable(reading.page().compared()))
            .distinct()
            .toList();
    Map<String, Long> pages =
        all.stream()
            .flatMap(comparison -> comparison.lost().stream().map(RepeatedPassages::key).distinct())
            .collect(groupingBy(key -> key, counting()));
    long many = Math.max(FEWEST_PAGES, all.size() / 4);
    Map<HttpUrl, ListedPage> listed = new LinkedHashMap<>();
    read.forEach(
        (link, reading) -> {
          Comparison both = reading.page().compared();
          listed.put(
              link,
              both == null || both.lost().isEmpty()
                  ? reading.page()
                  : reading
                      .page()
                      .with(
                          both.withLost(
                              both.lost().stream()
                                  .filter(
                                      piece ->
                                          key(piece).isEmpty()
                                              || pages.getOrDefault(key(piece), 0L) < many)
                                  .toList())));
        });
    return Collections.unmodifiableMap(listed);
  }

  /** "" for a piece that cannot be the theme's. Dates and versions may differ. */
  private static String key(Comparison.Piece piece) {
    return piece.kind() == Comparison.Kind.PASSAGE && piece.size() <= LONGEST
        ? NUMBER.matcher(piece.start()).replaceAll("")
        : "";
  }
}
