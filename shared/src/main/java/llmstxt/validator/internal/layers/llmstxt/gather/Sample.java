package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Link;
import okhttp3.HttpUrl;

/** Orders links so that any first few are a fair sample, the same one every time. */
final class Sample {
  private record Ranked<T>(T value, double rank, long hash) {}

  private Sample() {}

  /** A file's fetchable targets, spread over its sections and hosts. */
  static List<HttpUrl> order(Document document) {
    List<Link> links = document.targets().values().stream().filter(Link::isFetchable).toList();
    return order(
            links,
            link -> List.of(link.section(), requireNonNull(link.url()).host()),
            link -> requireNonNull(link.url()))
        .stream()
        .map(link -> requireNonNull(link.url()))
        .toList();
  }

  /** One of each group first, then each group in proportion to its size. */
  static <T> List<T> order(List<T> values, Function<T, Object> group, Function<T, HttpUrl> url) {
    List<Ranked<T>> ranked = new ArrayList<>();
    for (List<T> members :
        values.stream()
            .collect(groupingBy(group, LinkedHashMap::new, Collectors.toList()))
            .values()) {
      List<Ranked<T>> shuffled =
          members.stream()
              .map(value -> new Ranked<>(value, 0, hash(url.apply(value))))
              .sorted(Comparator.comparingLong(Ranked::hash))
              .toList();
      for (int i = 0; i < shuffled.size(); i++) {
        ranked.add(
            new Ranked<>(
                shuffled.get(i).value(), (double) i / shuffled.size(), shuffled.get(i).hash()));
      }
    }
    ranked.sort(
        Comparator.<Ranked<T>>comparingDouble(Ranked::rank).thenComparingLong(Ranked::hash));
    return ranked.stream().map(Ranked::value).toList();
  }

  /** Taking every nth link could line up with a pattern in the file. Ordering by hash cannot. */
  private static long hash(HttpUrl url) {
    return new java.util.SplittableRandom(
            (url.host() + url.encodedPath() + url.encodedQuery()).hashCode())
        .nextLong();
  }
}
