package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.LinkChecker;
import llmstxt.validator.internal.crawl.LinkContext;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.crawl.SiteScope;
import llmstxt.validator.internal.evidence.Comparison;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.ListedPage;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.PageWords;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.internal.text.WordList;
import okhttp3.HttpUrl;

/** Chooses and reads the pages that a starter lists. */
final class StarterPages {
  private static final Pattern LEGAL = WordList.named("legal-pages");
  private static final Pattern CURRENT = Pattern.compile(".*/(?:en|latest|stable|current)(?:/.*)?");

  private final Crawl crawl;
  private final HttpUrl file;
  private final LinkChecker checker;
  private final Predicate<HttpUrl> allowed;
  private final Set<String> texts = new HashSet<>();
  private final Set<HttpUrl> paired = new HashSet<>();
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final List<Obstacle> unanswered = new ArrayList<>();

  /**
   * One page.
   *
   * @param link its Markdown, if that is sound, and otherwise the page itself
   */
  record Entry(HttpUrl page, HttpUrl link, PageWords words) {}

  StarterPages(Crawl crawl, HttpUrl file, Predicate<HttpUrl> allowed) {
    this.crawl = crawl;
    this.file = file;
    this.allowed = allowed;
    checker = new LinkChecker(crawl, SiteScope.of(file));
  }

  static boolean isLegal(HttpUrl url) {
    return LEGAL.matcher(Urls.slug(url)).matches();
  }

  /** The pages that a check counts as content, and the legal ones. */
  List<HttpUrl> content(List<HttpUrl> all, List<String> excluded) {
    SiteContent plain = new SiteContent(crawl, file, Set.of(), excluded);
    Set<String> chosen = new HashSet<>();
    if (all.stream().filter(plain::seemsContent).count() * 10 <= all.size()
        || all.stream().filter(plain::seemsContent).count() < 2) {
      // All of the site is in folders of languages or versions, so one of those is taken.
      all.stream()
          .filter(url -> SiteContent.isInCopy(url, file))
          .min(
              Comparator.comparing((HttpUrl url) -> !CURRENT.matcher(url.encodedPath()).matches())
                  .thenComparingInt(url -> Urls.segments(url).size()))
          .ifPresent(url -> chosen.add(Urls.pageKey(url)));
    }
    SiteContent content = new SiteContent(crawl, file, chosen, excluded);
    return all.stream()
        .takeWhile(url -> !crawl.fetcher().deadline().hasPassed())
        .filter(
            url ->
                Urls.isAtOrBelow(url, Urls.at(file, "."))
                    && !Urls.isLlmsFile(url)
                    && allowed.test(url))
        .filter(
            url ->
                content.seemsContent(url)
                    || (isLegal(url)
                        && content.seemsContent(
                            Urls.at(url, Urls.fileName(url).matches("|index\\..*") ? ".." : "."))
                        && !content.isExcluded(url)))
        .toList();
  }

  /** A Markdown file counts by itself only if it is no HTML page's other form. */
  List<Entry> read(List<HttpUrl> pages) {
    walk(pages.stream().filter(url -> !Urls.isMarkdownFile(url)).toList());
    Set<String> titles =
        entries.values().stream()
            .map(entry -> Texts.letters(entry.words().heading()))
            .collect(toSet());
    walk(
        pages.stream()
            .filter(url -> Urls.isMarkdownFile(url) && !paired.contains(url))
            .filter(
                url ->
                    checker.pairs().possiblePages(url).stream()
                        .noneMatch(page -> entries.containsKey(Urls.pageKey(page))))
            .filter(
                url ->
                    Stream.ofNullable(crawl.get(Purpose.LINK, url).summary())
                        .noneMatch(text -> titles.contains(Texts.letters(text.heading()))))
            .toList());
    return List.copyOf(entries.values());
  }

  private void walk(List<HttpUrl> urls) {
    PageWalker walker = new PageWalker(crawl, checker, urls, LinkContext::of, false);
    Map<HttpUrl, ListedPage> read = walker.pages();
    SiteContent content = new SiteContent(crawl, file, Set.of(), List.of());
    for (HttpUrl url : urls) {
      LinkVerdict verdict = requireNonNull(walker.verdicts().get(url));
      verdict.unanswered().ifPresent(unanswered::add);
      ListedPage page = read.get(url);
      Comparison both = page == null ? null : page.compared();
      Optional.ofNullable(both).ifPresent(forms -> paired.add(forms.markdown()));
      // An HTML page that was not taken stands for its Markdown too, unless it is an app's shell.
      boolean isLeftOutPage = both != null && Urls.isMarkdownFile(url);
      if (page != null
          && !isLeftOutPage
          && verdict instanceof LinkVerdict.Ok ok
          && allowed.test(ok.url())
          && content.holdsContent(ok.url())
          && !asksForPassword(ok.url())
          && (page.digest().isEmpty() || texts.add(page.digest()))) {
        Optional<HttpUrl> markdown =
            Optional.ofNullable(both)
                .filter(Comparison::isSound)
                .map(Comparison::markdown)
                .filter(allowed);
        HttpUrl html =
            Urls.fileName(ok.url()).equals("index.html") && crawl.fetcher().isOnDisk(url)
                ? Urls.at(ok.url(), ".")
                : ok.url();
        entries.putIfAbsent(
            Urls.pageKey(ok.url()),
            new Entry(ok.url(), markdown.orElse(html), ok.content().words()));
      }
    }
  }

  private boolean asksForPassword(HttpUrl url) {
    return crawl.get(Purpose.LINK, url).has(PageSummary.Sign.PASSWORD_FIELD);
  }

  /** Why pages may be missing. */
  List<Obstacle> unanswered() {
    return unanswered;
  }
}
