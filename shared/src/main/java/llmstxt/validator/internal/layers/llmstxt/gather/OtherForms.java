package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.LinkChecker;
import llmstxt.validator.internal.crawl.MarkdownPairs;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.Flaw;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.MarkdownTrial;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import okhttp3.HttpUrl;

/**
 * Finds each listed page's other form. It tries every convention on a few pages first. The rest are
 * then asked only in the ways that the site has shown, unless they are on disk.
 */
final class OtherForms {
  /** How many links are looked at, at most, to find the few HTML pages. */
  private static final int CANDIDATES = 24;

  private final MarkdownPairs pairs;
  private final boolean isSample;
  private final Map<HttpUrl, MarkdownTrial> trials = new ConcurrentHashMap<>();
  private final Map<HttpUrl, Outcome<Fetched>> firstPages = new HashMap<>();
  private final boolean negotiates;

  /** Learns from the first of these links. {@code check} checks one, or repeats its result. */
  OtherForms(
      MarkdownPairs pairs,
      List<HttpUrl> links,
      Function<HttpUrl, LinkChecker.Result> check,
      boolean isSample) {
    this.pairs = pairs;
    this.isSample = isSample;
    // Documentation often has Markdown where the front page has none, so spread over the paths.
    Map<Boolean, List<HttpUrl>> byName =
        Sample.order(links, url -> url.pathSegments().get(0), url -> url).stream()
            .collect(partitioningBy(Urls::isMarkdownFile));
    CompletableFuture<List<Map.Entry<HttpUrl, Outcome<Fetched>>>> found =
        Workers.start(
            () ->
                Workers.map(
                    first(
                        requireNonNull(byName.get(true)),
                        check,
                        content -> content.kind() == Content.Kind.MARKDOWN),
                    link ->
                        Map.entry(
                            link.getKey(), pageOf(link.getValue(), MarkdownPairs.Search.ALL))));
    List<Map.Entry<HttpUrl, LinkChecker.Result>> html =
        first(requireNonNull(byName.get(false)), check, Content::isPage);
    // A convention that one page shows may hold for the others, so they are tried again. The crawl
    // repeats no request.
    for (int round = 0; round < 2; round++) {
      // On disk one at a time, so that the same build always teaches the same order of conventions.
      Workers.map(
          html,
          html.isEmpty() || pairs.isOnDisk(html.get(0).getKey()) ? 1 : html.size(),
          link ->
              trial(
                  link.getKey(),
                  link.getValue(),
                  EnumSet.allOf(MarkdownTrial.Way.class),
                  link.equals(html.get(0))
                      ? MarkdownPairs.Search.ALL
                      : MarkdownPairs.Search.USUAL));
    }
    negotiates =
        trials.values().stream()
            .anyMatch(
                trial ->
                    trial.ways().get(MarkdownTrial.Way.ACCEPT) instanceof Outcome.Yes
                        || trial.has(Flaw.Kind.REFUSED_WHEN_PREFERRED));
    found.join().forEach(page -> firstPages.put(page.getKey(), page.getValue()));
  }

  /** The first few links that work, and give such content. */
  private List<Map.Entry<HttpUrl, LinkChecker.Result>> first(
      List<HttpUrl> links,
      Function<HttpUrl, LinkChecker.Result> check,
      Predicate<Content> isWanted) {
    int few = isSample ? Limits.TRIALS : Limits.TRIALS_OF_ALL_LINKS;
    List<Map.Entry<HttpUrl, LinkChecker.Result>> found = new ArrayList<>();
    for (int from = 0;
        from < Math.min(links.size(), CANDIDATES) && found.size() < few;
        from += few) {
      Workers.map(
              links.subList(from, Math.min(links.size(), from + few)),
              url -> Map.entry(url, check.apply(url)))
          .stream()
          .filter(
              link ->
                  link.getValue().verdict() instanceof LinkVerdict.Ok ok
                      && isWanted.test(ok.content())
                      && Urls.sameSite(ok.url(), link.getKey()))
          .limit(few - found.size())
          .forEach(found::add);
    }
    return found;
  }

  /** The other form of a working link's page. With {@code everywhere}, every address is tried. */
  Outcome<Fetched> of(HttpUrl link, LinkChecker.Result page, boolean everywhere) {
    Content content = ((LinkVerdict.Ok) page.verdict()).content();
    if (firstPages.containsKey(link)) {
      return requireNonNull(firstPages.get(link));
    } else if (!content.isPage()) {
      return pageOf(
          page,
          everywhere || (!isSample && pairs.knowsPages())
              ? MarkdownPairs.Search.ALL
              : MarkdownPairs.Search.KNOWN);
    }
    MarkdownTrial earlier = trials.get(link);
    if (earlier != null && (!everywhere || !earlier.waysThatWork().isEmpty())) {
      return pairs.markdownIn(earlier);
    }
    Set<MarkdownTrial.Way> ways = EnumSet.noneOf(MarkdownTrial.Way.class);
    if (negotiates) {
      ways.add(MarkdownTrial.Way.ACCEPT);
    }
    if (content.twin() != null) {
      ways.add(MarkdownTrial.Way.ALTERNATE);
    } else if (everywhere || (pairs.knowsTwins() && !negotiates)) {
      ways.add(MarkdownTrial.Way.TWIN);
    }
    return ways.isEmpty()
        ? Outcome.no(link, "has no Markdown version")
        : pairs.markdownIn(
            trial(
                link,
                page,
                ways,
                everywhere
                    ? MarkdownPairs.Search.ALL
                    : isSample ? MarkdownPairs.Search.KNOWN : MarkdownPairs.Search.USUAL));
  }

  private Outcome<Fetched> pageOf(LinkChecker.Result markdown, MarkdownPairs.Search search) {
    return pairs.pageOf(
        markdown.fetched().answer().url(),
        requireNonNull(markdown.fetched().summary()).heading(),
        search);
  }

  private MarkdownTrial trial(
      HttpUrl link,
      LinkChecker.Result page,
      Set<MarkdownTrial.Way> ways,
      MarkdownPairs.Search search) {
    MarkdownTrial trial = pairs.markdownOf(link, (LinkVerdict.Ok) page.verdict(), ways, search);
    trials.put(link, trial);
    return trial;
  }

  /** Every attempt to get an HTML page as Markdown, in the order of these links. */
  List<MarkdownTrial> trials(List<HttpUrl> links) {
    return links.stream().map(trials::get).filter(Objects::nonNull).toList();
  }
}
