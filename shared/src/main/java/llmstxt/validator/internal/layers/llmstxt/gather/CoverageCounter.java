package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.MarkdownPairs;
import llmstxt.validator.internal.crawl.PerHostPool;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.Coverage;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.Pages;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/**
 * Counts the site's pages, and those that the file lists or reaches. Pages go by {@link
 * Urls#pageKey}.
 */
final class CoverageCounter {
  private static final int SAMPLES = 30;
  private static final int EXTRA_FOLDERS = 2;

  private final Crawl crawl;
  private final MarkdownPairs pairs;
  private final LlmsFile top;
  private final Pages read;
  private final HttpUrl base;

  /** Each page's address: that of its HTML, if it has any. */
  private final Map<String, HttpUrl> pages = new LinkedHashMap<>();

  /** The pages of the Markdown files that were compared with theirs. */
  private final Map<HttpUrl, String> paired = new HashMap<>();

  /** Each listed page's first link, or the first that has a verdict. */
  private final Map<String, HttpUrl> listed = new LinkedHashMap<>();

  private final Map<HttpUrl, LinkVerdict> verdicts = new HashMap<>();
  private final Set<String> linked = new HashSet<>();
  private final Set<String> inFullFile = new HashSet<>();
  private boolean isExact;

  CoverageCounter(Crawl crawl, MarkdownPairs pairs, LlmsFile top) {
    this.crawl = crawl;
    this.pairs = pairs;
    this.top = top;
    read = top.around().pages();
    base = Urls.at(top.document().url(), ".");
    isExact = !top.hasUnreadLinks();
    read.comparisons().forEach(both -> paired.put(both.markdown(), Urls.pageKey(both.page())));
  }

  /** {@code onward} holds the addresses that the listed pages link to, and that may work. */
  Coverage count(
      Coverage.Source source, List<HttpUrl> sitePages, Set<HttpUrl> onward, List<String> excluded) {
    sitePages.stream()
        .filter(url -> !Urls.isMarkdownFile(url))
        .forEach(url -> pages.putIfAbsent(Urls.pageKey(url), url));
    sitePages.stream()
        .filter(Urls::isMarkdownFile)
        .forEach(url -> pages.putIfAbsent(pageOf(url), url));
    top.withNested()
        .forEach(
            file ->
                file.document().targets().forEach((url, link) -> list(url, file.verdict(link))));
    SiteContent content = new SiteContent(crawl, top.document().url(), listed.keySet(), excluded);
    pages
        .entrySet()
        .removeIf(
            page -> !listed.containsKey(page.getKey()) && !content.seemsContent(page.getValue()));
    if (source == Coverage.Source.FOLDER) {
      Map<HttpUrl, Boolean> holds =
          PerHostPool.map(unlisted().map(Map.Entry::getValue).toList(), content::holdsContent);
      pages.values().removeIf(url -> !holds.getOrDefault(url, true));
    }
    onward.forEach(url -> linked.add(pageOf(url)));
    searchFullFiles();
    Set<HttpUrl> indexes =
        top.withNested()
            .flatMap(
                file ->
                    Stream.concat(
                        Stream.of(file.document().url()),
                        file.document().targets().keySet().stream()))
            .collect(toSet());
    return new Coverage(
        source,
        isExact,
        parts(),
        crawl.fetcher().files().orElse(List.of()).stream()
            .filter(
                url ->
                    Urls.fileName(url).equals("llms.txt")
                        && !indexes.contains(url)
                        && !onward.contains(url)
                        && content.seemsContent(Urls.at(url, ".")))
            .limit(Limits.PLACES)
            .toList());
  }

  /** The page that an address stands for, under whatever convention the site has. */
  private String pageOf(HttpUrl url) {
    String key = paired.getOrDefault(url, Urls.pageKey(url));
    return pages.containsKey(key) || !Urls.isMarkdownFile(url)
        ? key
        : pairs.possiblePages(url).stream()
            .map(Urls::pageKey)
            .filter(pages::containsKey)
            .findFirst()
            .or(() -> pageWithSameTitle(url))
            .orElse(key);
  }

  /**
   * Under a convention that we do not know, a Markdown file's path still holds that of its page.
   */
  private Optional<String> pageWithSameTitle(HttpUrl markdown) {
    String key = Urls.pageKey(markdown);
    String start = Urls.pageKey(base);
    if (!crawl.fetcher().isOnDisk(markdown) || !key.startsWith(start + "/")) {
      return Optional.empty();
    }
    List<String> path = List.of(key.substring(start.length() + 1).split("/"));
    for (int from = 0; from <= EXTRA_FOLDERS; from++) {
      for (int to = path.size(); to >= path.size() - 1 && to > from; to--) {
        String shorter = start + "/" + String.join("/", path.subList(from, to));
        HttpUrl page = pages.get(shorter);
        if (page != null
            && !Urls.isMarkdownFile(page)
            && !title(page).isEmpty()
            && title(page).equals(title(markdown))) {
          return Optional.of(shorter);
        }
      }
    }
    return Optional.empty();
  }

  private String title(HttpUrl url) {
    PageSummary page = crawl.get(Purpose.PAGE_TO_COMPARE, url).summary();
    return page == null ? "" : Texts.letters(page.heading());
  }

  private void list(HttpUrl link, LinkVerdict verdict) {
    // A link with a known mistake still shows that its page was not left out.
    HttpUrl meant =
        verdict instanceof LinkVerdict.Ok ok
            ? ok.url()
            : verdict instanceof LinkVerdict.Unchecked offline && offline.inFolder() != null
                ? offline.inFolder()
                : top.around().correctionsThatWork().stream()
                    .filter(correction -> correction.links().contains(link))
                    .findFirst()
                    .map(
                        correction ->
                            correction.tried().containsKey(link)
                                ? requireNonNull(correction.tried().get(link)).url()
                                : Corrections.address(
                                    correction.mistake(), link, top.document().url()))
                    .orElse(link);
    if (!Urls.sameSite(meant, base)
        || Urls.isLlmsFile(meant)
        || verdict.equals(LinkVerdict.Unchecked.MENTIONED)) {
      return;
    }
    String page = pageOf(meant);
    boolean isPage =
        verdict instanceof LinkVerdict.Ok ok
            && (ok.content().isPage() || ok.content().kind() == Content.Kind.MARKDOWN);
    if (isPage && Urls.isAtOrBelow(meant, base)) {
      pages.putIfAbsent(page, meant);
    }
    boolean isSeen =
        verdict instanceof LinkVerdict.Broken
            || (verdict instanceof LinkVerdict.Ok ok
                && (read.listed().containsKey(link)
                    || ok.content().kind() == Content.Kind.SHELL
                    || !isPage));
    isExact &= isSeen || !Urls.isAtOrBelow(meant, base);
    listed.putIfAbsent(page, link);
    if (!(verdict instanceof LinkVerdict.Unchecked)
        && !(verdicts.get(listed.get(page)) instanceof LinkVerdict.Ok)) {
      listed.put(page, link);
      verdicts.put(link, verdict);
    }
  }

  private Stream<Map.Entry<String, HttpUrl>> unlisted() {
    return pages.entrySet().stream().filter(page -> !listed.containsKey(page.getKey()));
  }

  private void searchFullFiles() {
    List<Map.Entry<String, HttpUrl>> unreached =
        unlisted().filter(page -> !linked.contains(page.getKey())).toList();
    if (!unreached.isEmpty()) {
      FullFilePages full = new FullFilePages(crawl, top);
      for (Map.Entry<String, HttpUrl> page : unreached) {
        String title =
            crawl
                .known(Purpose.LINK, page.getValue())
                .map(Fetched::summary)
                .map(PageSummary::heading)
                .orElse(null);
        isExact &=
            full.holds(page.getValue(), title)
                .match(() -> inFullFile.add(page.getKey()), () -> true, unknown -> false);
      }
    }
  }

  private boolean isReached(String page) {
    return listed.containsKey(page) || linked.contains(page) || inFullFile.contains(page);
  }

  private List<Coverage.Part> parts() {
    SiteParts parts = new SiteParts(Urls.pageKey(base), pages.keySet());
    Stream<String> dead =
        listed.keySet().stream()
            .filter(
                page ->
                    !pages.containsKey(page)
                        && verdicts.get(listed.get(page)) instanceof LinkVerdict.Broken);
    return Stream.concat(pages.keySet().stream(), dead)
        .collect(groupingBy(parts::of, TreeMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(part -> part(parts, part.getKey(), part.getValue()))
        .sorted(Comparator.comparingInt(part -> -part.pages()))
        .toList();
  }

  private Coverage.Part part(SiteParts parts, String directory, List<String> withDeadLinks) {
    List<String> own = withDeadLinks.stream().filter(pages::containsKey).toList();
    ToIntFunction<Predicate<String>> count = test -> (int) own.stream().filter(test).count();
    HttpUrl.Builder url = Urls.at(base, "/").newBuilder();
    return new Coverage.Part(
        url.addPathSegments((directory + "/").substring(1)).build(),
        parts.need(directory, own.size()),
        own.size(),
        count.applyAsInt(listed::containsKey),
        count.applyAsInt(this::isReached),
        count.applyAsInt(linked::contains),
        withDeadLinks.stream().map(listed::get).filter(verdicts::containsKey).toList(),
        withDeadLinks.size() - own.size(),
        own.stream()
            .filter(page -> !listed.containsKey(page))
            .sorted(Comparator.comparing(this::isReached))
            .limit(SAMPLES)
            .map(page -> new Coverage.Unlisted(requireNonNull(pages.get(page)), isReached(page)))
            .toList());
  }
}
