package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import llmstxt.validator.LinkMode;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.Plan;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.crawl.SitemapReader;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.PageWords;
import llmstxt.validator.internal.evidence.Robots;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Starter;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Builds a first llms.txt from pages that answered, and words that the site wrote. */
public final class StarterBuilder {
  private static final int FEWEST_PAGES = 2;

  private final Crawl crawl;
  private final Fetcher fetcher;
  private final Plan plan;

  public StarterBuilder(Crawl crawl, Plan plan) {
    this.plan = plan;
    this.crawl = crawl;
    fetcher = crawl.fetcher();
  }

  public Starter build(Target target) {
    HttpUrl home = Urls.at(target.nearestFile(), ".");
    Outcome<Robots> robots = SitemapReader.robots(crawl, home);
    Optional<List<HttpUrl>> files = SiteContent.inFolder(crawl);
    if (files.isPresent()) {
      // The owner's own build. A robots.txt that forbids everything is a preview's.
      Predicate<HttpUrl> forAgents =
          url ->
              robots.match(
                  rules -> rules.shutOutOf(url).isEmpty() || !rules.shutOutOf(home).isEmpty(),
                  none -> true,
                  unknown -> true);
      return build(
          crawl.get(Purpose.PAGE, home), files.get(), "in the folder", forAgents, Optional.empty());
    }
    if (target.schemeGuessed() && !fetcher.hasAnswered(home)) {
      return build(target.overHttp());
    }
    // RFC 9309, 2.3.1.4: a robots.txt that cannot be reached forbids everything.
    Obstacle unreachable =
        robots.<@Nullable Obstacle>match(
            read -> null, none -> fetcher.hasAnswered(home) ? null : none, why -> why);
    if (unreachable != null) {
      return none(
          home, "robots-unreadable", unreachable.sentence() + " Without it, no page may be read.");
    }
    Predicate<HttpUrl> allowed =
        url -> robots.match(rules -> rules.allowsUs(url), none -> true, unknown -> false);
    if (!allowed.test(home)) {
      return none(home, "robots-forbids", "robots.txt forbids reading the site's front page.");
    }
    Fetched front = crawl.get(Purpose.PAGE, home);
    PageSummary page = front.html();
    Function<Obstacle, Starter> unread =
        why -> none(home, why.reason().id(), why.sentence().toString());
    return front
        .outcome()
        .match(
            answer ->
                page == null
                    ? none(home, "not-a-page", "The front page is not HTML.")
                    : fromSitemap(front, robots, allowed),
            unread,
            unread);
  }

  private Starter fromSitemap(Fetched front, Outcome<Robots> robots, Predicate<HttpUrl> allowed) {
    HttpUrl home = front.answer().asked();
    Outcome<SitemapReader.Pages> sitemap =
        SitemapReader.read(crawl, Urls.at(home, "llms.txt"), robots, () -> front);
    Optional<Obstacle> gap = sitemap.then(SitemapReader.Pages::whole).unanswered();
    return build(
        front,
        sitemap.match(
            SitemapReader.Pages::urls,
            none -> linksOn(front, home),
            unknown -> linksOn(front, home)),
        sitemap instanceof Outcome.Yes
            ? gap.isEmpty() ? "in the sitemap" : "in the part of the sitemap that was read"
            : "linked from the front page",
        allowed,
        gap);
  }

  private Starter build(
      Fetched front,
      List<HttpUrl> all,
      String where,
      Predicate<HttpUrl> allowed,
      Optional<Obstacle> gap) {
    HttpUrl home = front.answer().asked();
    HttpUrl file = Urls.at(home, "llms.txt");
    StarterPages reader = new StarterPages(crawl, file, allowed);
    List<HttpUrl> known = reader.content(all, plan.excluded());
    List<StarterPages.Entry> pages =
        reader.read(plan.links() == LinkMode.ALL ? known : sample(known, file));
    PageWords words =
        pages.stream()
            .filter(page -> Urls.pageKey(page.page()).equals(Urls.pageKey(home)))
            .map(StarterPages.Entry::words)
            .findFirst()
            .or(
                () ->
                    Optional.ofNullable(crawl.get(Purpose.LINK, home))
                        .filter(page -> page.obstacle() == null)
                        .map(Fetched::html)
                        .map(PageSummary::words))
            .orElse(PageWords.NONE);
    StarterText text =
        new StarterText(
            home,
            words,
            pages,
            new SiteNavigation(
                crawl,
                home,
                pages.stream()
                    .map(StarterPages.Entry::page)
                    .filter(url -> !Urls.isMarkdownFile(url))
                    .toList()));
    Optional<Obstacle> passing =
        Stream.concat(gap.stream(), reader.unanswered().stream())
            .filter(Obstacle::mayPass)
            .findFirst();
    if (text.pages() < FEWEST_PAGES) {
      return passing
          .map(
              why ->
                  none(home, why.reason().id(), "Too few pages could be read. " + why.sentence()))
          .orElseGet(
              () ->
                  none(
                      home,
                      "too-little",
                      "There is too little to go on: of "
                          + Texts.count(known.size(), "page")
                          + " "
                          + where
                          + ", "
                          + text.pages()
                          + " had a title and text of its own. Write the file by hand"
                          + (fetcher.isOnDisk(home) ? "." : ", or publish a sitemap.")));
    }
    String whole = text.write();
    return new Starter(
        home.toString(),
        whole,
        IndexSplitter.split(whole, file),
        null,
        text.pages(),
        "It lists "
            + Texts.count(text.pages(), "page")
            + (fetcher.isOnDisk(home) ? " " : " of the " + known.size() + " ")
            + where
            + (fetcher.deadline().hasPassed() ? ", as many as time allowed" : "")
            + ". Keep those that matter, and add what the site did not describe."
            + passing.map(why -> " Pages may be missing: " + why.sentence()).orElse(""));
  }

  private static Starter none(HttpUrl home, String reason, String message) {
    return new Starter(home.toString(), null, List.of(), reason, 0, message);
  }

  private static List<HttpUrl> linksOn(Fetched front, HttpUrl home) {
    return requireNonNull(requireNonNull(front.page()).markup()).links().stream()
        .filter(
            url ->
                Urls.sameSite(url, home)
                    && url.query() == null
                    && url.encodedPath().startsWith(home.encodedPath()))
        .distinct()
        .toList();
  }

  /** The pages nearest the top of each directory, in the site's order. */
  private static List<HttpUrl> sample(List<HttpUrl> known, HttpUrl file) {
    Map<String, Integer> taken = new HashMap<>();
    Map<HttpUrl, Integer> turn = new HashMap<>();
    known.stream()
        .sorted(Comparator.comparingInt(url -> Urls.segments(url).size()))
        .forEach(
            url ->
                turn.put(
                    url,
                    taken.merge(
                        url.pathSize() > file.pathSize()
                            ? url.pathSegments().get(file.pathSize() - 1)
                            : "",
                        1,
                        Integer::sum)));
    Set<HttpUrl> chosen =
        known.stream()
            .sorted(Comparator.comparing(turn::get))
            .limit(Limits.STARTER_PAGES)
            .collect(toSet());
    return known.stream().filter(chosen::contains).toList();
  }
}
