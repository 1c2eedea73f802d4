package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.fetch.Answer;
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

  /** {@code sample} is the most links that may be asked; with 0, only the file's own site is. */
  public static Listing follow(
      Fetcher fetcher, Listing listing, int sample, @Nullable NoFile deadPointer) {
    Document document = listing.document();
    HttpUrl file = document.url();
    LinkJudge judge = new LinkJudge(fetcher, file);
    boolean isServed = listing.serving() != null;
    CompletableFuture<Optional<Robots>> robots =
        Workers.start(
            () -> Optional.ofNullable(document.hasUrl() ? Sitemaps.robots(fetcher, file) : null));
    CompletableFuture<Optional<HttpUrl>> full =
        Workers.start(() -> Optional.ofNullable(isServed ? full(fetcher, file) : null));
    if (sample == 0) {
      return new Listing(
          document,
          listing.serving(),
          Map.of(),
          new Surroundings(
              robots.join().orElse(null),
              full.join().orElse(null),
              deadPointer,
              List.of(),
              List.of(),
              List.of(),
              0,
              null));
    }
    CompletableFuture<Optional<Sitemap>> sitemap =
        Workers.start(
            () ->
                Optional.ofNullable(
                    isServed ? Sitemaps.read(fetcher, file, robots.join().orElse(null)) : null));

    LinkCrawl crawl = new LinkCrawl(fetcher, judge, listing, sample);
    Listing checked = new Listing(document, listing.serving(), crawl.checkTop(), Surroundings.NONE);
    CompletableFuture<List<Correction>> corrections =
        Workers.start(() -> Corrections.find(checked, judge));
    CompletableFuture<List<MarkdownTrial>> markdown =
        Workers.start(() -> new MarkdownTrials(fetcher, judge).run(checked));
    List<Listing> nested = crawl.checkNested();
    return new Listing(
        document,
        listing.serving(),
        checked.verdicts(),
        new Surroundings(
            robots.join().orElse(null),
            full.join().orElse(null),
            deadPointer,
            corrections.join(),
            markdown.join(),
            nested,
            crawl.unread(),
            sitemap.join().orElse(null)));
  }

  private static @Nullable HttpUrl full(Fetcher fetcher, HttpUrl file) {
    HttpUrl url = Urls.at(file, "llms-full.txt");
    Answer answer = fetcher.fetch(Request.get(url, Limits.GLIMPSE_BYTES));
    return answer instanceof Answer.Served served
            && served.body().length > 0
            && !answer.url().equals(file)
            && FileReader.whyNot(answer) == null
        ? url
        : null;
  }
}
