package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import llmstxt.validator.LinkMode;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Words;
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

/**
 * Follows an llms.txt as an agent would, and looks at what stands around it. What the listing
 * already holds an answer for is not asked again.
 */
public final class Follower {
  private Follower() {}

  /** For a draft, which has no page beside it. */
  public static Listing follow(Fetcher fetcher, Listing listing, LinkMode links) {
    return follow(
        fetcher, listing, links, () -> Outcome.no(listing.document().url(), "is a draft"));
  }

  static Listing follow(
      Fetcher fetcher, Listing listing, LinkMode links, Supplier<Outcome<Page>> page) {
    Document document = listing.document();
    HttpUrl file = document.url();
    Surroundings known = listing.around();
    boolean isServed = listing.serving() != null;
    Scope scope = Scope.of(document);
    CompletableFuture<Outcome<Robots>> robots =
        document.hasUrl() ? ask(known.robots(), () -> RobotsFile.read(fetcher, file)) : null;
    CompletableFuture<Outcome<HttpUrl>> full =
        isServed ? ask(known.full(), () -> full(fetcher, scope)) : null;
    if (links == LinkMode.NONE) {
      return new Listing(
          document,
          listing.serving(),
          Map.of(),
          new Surroundings(
              join(robots), join(full), List.of(), List.of(), List.of(), 0, null, null));
    }
    CompletableFuture<Outcome<Sitemap>> sitemap =
        isServed && robots != null
            ? ask(
                known.sitemap(),
                () ->
                    Sitemaps.read(fetcher, file, robots.join(), page)
                        .then(Sitemaps.Pages::whole)
                        .map(pages -> Sitemap.of(file, pages)))
            : null;
    CompletableFuture<Outcome<Words>> front =
        document.hasUrl() && document.summary() == null
            ? ask(known.front(), () -> front(fetcher, file))
            : null;
    LinkJudge judge = new LinkJudge(fetcher, scope);
    LinkCrawl crawl = new LinkCrawl(judge, listing, new IndexBudget(links, fetcher.shares()));
    Listing checked = new Listing(document, listing.serving(), crawl.check(), known);
    CompletableFuture<List<Outcome<Correction>>> corrections =
        Workers.start(() -> Corrections.find(checked, judge));
    List<MarkdownTrial> markdown = new MarkdownTrials(judge).run(checked);
    return new Listing(
        document,
        listing.serving(),
        checked.verdicts(),
        new Surroundings(
            join(robots),
            join(full),
            corrections.join(),
            markdown,
            crawl.nested(),
            crawl.unread(),
            join(sitemap),
            join(front)));
  }

  private static <T> CompletableFuture<Outcome<T>> ask(
      @Nullable Outcome<T> known, Supplier<Outcome<T>> question) {
    return known != null && known.unanswered().filter(Obstacle::mayPass).isEmpty()
        ? CompletableFuture.completedFuture(known)
        : Workers.start(question);
  }

  private static <T> @Nullable T join(@Nullable CompletableFuture<T> asked) {
    return asked == null ? null : asked.join();
  }

  /** The page of the file's directory, or else the site's. */
  private static Outcome<Words> front(Fetcher fetcher, HttpUrl file) {
    Function<String, Outcome<Words>> read =
        path ->
            Reading.ofLink(fetcher, Request.get(Urls.at(file, path), Limits.LINK_BYTES))
                .asPage()
                .map(Page::words);
    Outcome<Words> own = read.apply(".");
    return own instanceof Outcome.Yes
            || file.pathSize() == 1
            || own.unanswered().filter(Obstacle::mayPass).isPresent()
        ? own
        : read.apply("/");
  }

  /** One that is closed to automated readers is not worth a link, so a refusal is a no. */
  private static Outcome<HttpUrl> full(Fetcher fetcher, Scope scope) {
    HttpUrl url = Urls.at(scope.file(), "llms-full.txt");
    Reading reading = Reading.of(fetcher.fetch(Request.get(url, Limits.GLIMPSE_BYTES)));
    return reading
        .asTarget()
        .then(answer -> FileReader.asText(answer, reading.page()))
        .match(
            text ->
                text.url().equals(scope.file())
                    ? Outcome.no(url, "has no text of its own")
                    : Hollows.find(fetcher, text, scope)
                        .match(
                            seen ->
                                Outcome.no(
                                    Obstacle.absent(
                                        Obstacle.Cause.NOT_TEXT, Surroundings.HOLLOW, url, seen)),
                            sound -> Outcome.yes(url),
                            Outcome::unknown),
            Outcome::no,
            why -> why.mayPass() ? Outcome.unknown(why) : Outcome.no(why));
  }
}
