package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import llmstxt.validator.LinkMode;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.CheckContext;
import llmstxt.validator.internal.check.Plan;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.LinkChecker;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.crawl.SiteScope;
import llmstxt.validator.internal.crawl.SitemapReader;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.PageWords;
import llmstxt.validator.internal.evidence.Robots;
import llmstxt.validator.internal.layers.llmstxt.evidence.Correction;
import llmstxt.validator.internal.layers.llmstxt.evidence.Coverage;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.Pages;
import llmstxt.validator.internal.layers.llmstxt.evidence.SiteFacts;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.page.PageSummary;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Follows an llms.txt as an agent would, and gathers the {@link SiteFacts}. */
public final class FileFollower {
  private FileFollower() {}

  /** {@code page} gives the site's page, which may name a sitemap; null for a draft. */
  public static LlmsFile follow(
      Crawl crawl, LlmsFile llmsFile, Plan plan, @Nullable Supplier<Fetched> page) {
    LinkMode links = plan.links();
    Document document = llmsFile.document();
    HttpUrl file = document.url();
    LinkChecker checker = new LinkChecker(crawl, SiteScope.of(document));
    CompletableFuture<Outcome<Robots>> robots =
        document.hasUrl() ? Workers.start(() -> SitemapReader.robots(crawl, file)) : null;
    CompletableFuture<Outcome<HttpUrl>> full =
        page == null ? null : Workers.start(() -> fullFile(checker, file));
    if (links == LinkMode.NONE) {
      return new LlmsFile(
          document,
          llmsFile.serving(),
          Map.of(),
          new SiteFacts(
              join(robots),
              join(full),
              List.of(),
              List.of(),
              Pages.NONE,
              List.of(),
              0,
              null,
              null,
              null));
    }
    CompletableFuture<Outcome<List<HttpUrl>>> sitemap =
        page == null || robots == null
            ? null
            : Workers.start(
                () ->
                    SitemapReader.read(crawl, file, robots.join(), page)
                        .then(SitemapReader.Pages::whole));
    CompletableFuture<Outcome<PageWords>> front =
        document.hasUrl() && document.summary() == null
            ? Workers.start(
                () ->
                    CheckContext.page(crawl, file, Purpose.PAGE_POINTERS)
                        .asHtml()
                        .map(PageSummary::words))
            : null;

    IndexWalker walk =
        new IndexWalker(crawl, checker, llmsFile, new IndexBudget(links, crawl.fetcher().shares()));
    PageWalker pages =
        new PageWalker(crawl, checker, walk.choose(), walk::context, links != LinkMode.ALL);
    Map<HttpUrl, LinkVerdict> verdicts = walk.add(pages.verdicts());
    LlmsFile checked = walk.top();
    CompletableFuture<List<Outcome<Correction>>> corrections =
        Workers.start(() -> Corrections.find(checked, checker));
    Supplier<Optional<List<HttpUrl>>> inSitemap =
        () ->
            sitemap != null && sitemap.join() instanceof Outcome.Yes<List<HttpUrl>> all
                ? Optional.of(all.value())
                : Optional.empty();
    Optional<List<HttpUrl>> inFolder = SiteContent.inFolder(crawl);
    Supplier<List<HttpUrl>> sitePages = () -> inFolder.or(inSitemap).orElse(List.of());
    PageWalker.Result inside = pages.finish(verdicts, sitePages);
    Function<@Nullable Coverage, LlmsFile> with =
        coverage ->
            new LlmsFile(
                document,
                llmsFile.serving(),
                checked.verdicts(),
                new SiteFacts(
                    join(robots),
                    join(full),
                    corrections.join(),
                    pages.trials(),
                    inside.pages(),
                    checked.around().nested(),
                    walk.unread(),
                    sitemap == null ? null : sitemap.join().map(List::size),
                    coverage,
                    join(front)));
    Coverage.Source source =
        inFolder.isPresent()
            ? Coverage.Source.FOLDER
            : inSitemap.get().isPresent() ? Coverage.Source.SITEMAP : Coverage.Source.LINKS;
    LlmsFile followed = with.apply(null);
    return page == null
        ? followed
        : with.apply(
            new CoverageCounter(crawl, checker.pairs(), followed)
                .count(source, sitePages.get(), inside.onward(), plan.excluded()));
  }

  private static <T> @Nullable T join(@Nullable CompletableFuture<T> asked) {
    return asked == null ? null : asked.join();
  }

  private static Outcome<HttpUrl> fullFile(LinkChecker checker, HttpUrl file) {
    HttpUrl url = Urls.at(file, "llms-full.txt");
    return checker
        .askForText(Purpose.FULL_FILE, url)
        .then(
            ok ->
                ok.url().equals(file) || ok.content().kind() == Content.Kind.BINARY
                    ? Outcome.no(url, "has no text of its own")
                    : Outcome.yes(url));
  }
}
