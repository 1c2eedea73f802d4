package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import llmstxt.validator.LinkMode;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Correction;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.MarkdownTrial;
import llmstxt.validator.internal.layers.llmstxt.evidence.Robots;
import llmstxt.validator.internal.layers.llmstxt.evidence.Sitemap;
import llmstxt.validator.internal.layers.llmstxt.evidence.Surroundings;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Follows an llms.txt as an agent would, and looks at what stands around it. */
public final class Follower {
  private Follower() {}

  public static Listing follow(Fetcher fetcher, Listing listing, LinkMode links) {
    Document document = listing.document();
    HttpUrl file = document.url();
    boolean isServed = listing.serving() != null;
    CompletableFuture<Outcome<Robots>> robots =
        document.hasUrl() ? Workers.start(() -> RobotsFile.read(fetcher, file)) : null;
    CompletableFuture<Outcome<HttpUrl>> full =
        isServed ? Workers.start(() -> full(fetcher, file)) : null;
    if (links == LinkMode.NONE) {
      return new Listing(
          document,
          listing.serving(),
          Map.of(),
          new Surroundings(join(robots), join(full), List.of(), List.of(), List.of(), 0, null));
    }
    CompletableFuture<Outcome<Sitemap>> sitemap =
        isServed && robots != null
            ? Workers.start(
                () ->
                    Sitemaps.read(fetcher, file, robots.join())
                        .map(pages -> Sitemap.of(file, pages)))
            : null;
    LinkJudge judge = new LinkJudge(fetcher, file);
    LinkCrawl crawl =
        new LinkCrawl(
            judge, listing, links == LinkMode.ALL ? Integer.MAX_VALUE : Limits.LINK_SAMPLE);
    Listing checked = new Listing(document, listing.serving(), crawl.checkTop(), Surroundings.NONE);
    CompletableFuture<List<Outcome<Correction>>> corrections =
        Workers.start(() -> Corrections.find(checked, judge));
    CompletableFuture<List<MarkdownTrial>> markdown =
        Workers.start(() -> new MarkdownTrials(judge).run(checked));
    List<Outcome<Listing>> nested = crawl.checkNested();
    return new Listing(
        document,
        listing.serving(),
        checked.verdicts(),
        new Surroundings(
            join(robots),
            join(full),
            corrections.join(),
            markdown.join(),
            nested,
            crawl.unread(),
            join(sitemap)));
  }

  private static <T> @Nullable T join(@Nullable CompletableFuture<T> asked) {
    return asked == null ? null : asked.join();
  }

  /** One that is closed to automated readers is not worth a link, so a refusal is a no. */
  private static Outcome<HttpUrl> full(Fetcher fetcher, HttpUrl file) {
    HttpUrl url = Urls.at(file, "llms-full.txt");
    Reading reading = Reading.of(fetcher.fetch(Request.get(url, Limits.GLIMPSE_BYTES)));
    return reading
        .asTarget()
        .then(answer -> FileReader.asText(answer, reading.page()))
        .match(
            text ->
                text.body().length > 0 && !text.url().equals(file)
                    ? Outcome.yes(url)
                    : Outcome.no(url, "has no text of its own"),
            Outcome::no,
            why -> why.mayPass() ? Outcome.unknown(why) : Outcome.no(why));
  }
}
