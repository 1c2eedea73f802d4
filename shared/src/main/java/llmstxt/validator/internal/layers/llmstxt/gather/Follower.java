package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import llmstxt.validator.LinkMode;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.Inquiry;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.LinkChecker;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.crawl.Scope;
import llmstxt.validator.internal.crawl.Sitemaps;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Words;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Correction;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.MarkdownTrial;
import llmstxt.validator.internal.layers.llmstxt.evidence.Robots;
import llmstxt.validator.internal.layers.llmstxt.evidence.Sitemap;
import llmstxt.validator.internal.layers.llmstxt.evidence.Surroundings;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.page.PageSummary;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Follows an llms.txt as an agent would, and looks at what stands around it. */
public final class Follower {
  private Follower() {}

  /** {@code page} gives the site's page, which may name a sitemap; null for a draft. */
  public static Listing follow(
      Crawl crawl, Listing listing, LinkMode links, @Nullable Supplier<Fetched> page) {
    Document document = listing.document();
    HttpUrl file = document.url();
    LinkChecker checker = new LinkChecker(crawl, Scope.of(document));
    CompletableFuture<Outcome<Robots>> robots =
        document.hasUrl() ? Workers.start(() -> Sitemaps.robots(crawl, file)) : null;
    CompletableFuture<Outcome<HttpUrl>> full =
        page == null ? null : Workers.start(() -> fullFile(checker, file));
    if (links == LinkMode.NONE) {
      return new Listing(
          document,
          listing.serving(),
          Map.of(),
          new Surroundings(
              join(robots), join(full), List.of(), List.of(), List.of(), 0, null, null));
    }
    CompletableFuture<Outcome<Sitemap>> sitemap =
        page == null || robots == null
            ? null
            : Workers.start(
                () ->
                    Sitemaps.read(crawl, file, robots.join(), page)
                        .then(Sitemaps.Pages::whole)
                        .map(pages -> Sitemap.of(file, pages)));
    CompletableFuture<Outcome<Words>> front =
        document.hasUrl() && document.summary() == null
            ? Workers.start(
                () ->
                    Inquiry.page(crawl, file, Purpose.PAGE_POINTERS)
                        .asHtml()
                        .map(PageSummary::words))
            : null;

    LinkCrawl walk =
        new LinkCrawl(crawl, checker, listing, new IndexBudget(links, crawl.fetcher().shares()));
    Listing checked = new Listing(document, listing.serving(), walk.check(), Surroundings.NONE);
    CompletableFuture<List<Outcome<Correction>>> corrections =
        Workers.start(() -> Corrections.find(checked, checker));
    List<MarkdownTrial> markdown = MarkdownTrials.run(checked, checker.pairs());
    return new Listing(
        document,
        listing.serving(),
        checked.verdicts(),
        new Surroundings(
            join(robots),
            join(full),
            corrections.join(),
            markdown,
            walk.nested(),
            walk.unread(),
            join(sitemap),
            join(front)));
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
