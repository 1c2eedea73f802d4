package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.LinkChecker;
import llmstxt.validator.internal.crawl.LinkContext;
import llmstxt.validator.internal.crawl.PerHostPool;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.crawl.SiteScope;
import llmstxt.validator.internal.crawl.SitemapReader;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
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
  private final List<Obstacle> unanswered = new ArrayList<>();

  public StarterBuilder(Crawl crawl) {
    this.crawl = crawl;
    fetcher = crawl.fetcher();
  }

  public Starter build(Target target) {
    HttpUrl home = Urls.at(target.nearestFile(), ".");
    Outcome<Robots> robots = SitemapReader.robots(crawl, home);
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
                    : build(front, page, robots, allowed),
            unread,
            unread);
  }

  private Starter build(
      Fetched front, PageSummary page, Outcome<Robots> robots, Predicate<HttpUrl> allowed) {
    HttpUrl home = front.answer().asked();
    HttpUrl file = Urls.at(home, "llms.txt");
    Outcome<SitemapReader.Pages> sitemap = SitemapReader.read(crawl, file, robots, () -> front);
    Optional<Obstacle> gap = sitemap.then(SitemapReader.Pages::whole).unanswered();
    gap.ifPresent(unanswered::add);
    List<HttpUrl> known =
        sitemap
            .match(
                SitemapReader.Pages::urls,
                none -> linksOn(front, home),
                unknown -> linksOn(front, home))
            .stream()
            .takeWhile(url -> !fetcher.deadline().hasPassed())
            .filter(allowed)
            .toList();
    Map<HttpUrl, PageSummary> pages = read(known, file, allowed);
    StarterText text = new StarterText(home, page, pages);
    Optional<Obstacle> passing = unanswered.stream().filter(Obstacle::mayPass).findFirst();
    if (text.pages() < FEWEST_PAGES && passing.isPresent()) {
      return none(
          home,
          passing.get().reason().id(),
          "Too few pages could be read. " + passing.get().sentence());
    }
    if (text.pages() < FEWEST_PAGES) {
      return none(
          home,
          "too-little",
          "There is too little to go on: of "
              + Texts.count(known.size(), "page")
              + " found in the sitemap or on the front page, "
              + text.pages()
              + " answered with a title and text of its own. Write the file by hand, or publish a"
              + " sitemap.");
    }
    return new Starter(
        home.toString(),
        text.write(),
        null,
        text.pages(),
        "It lists "
            + Texts.count(text.pages(), "page")
            + " of the "
            + known.size()
            + (sitemap instanceof Outcome.Yes
                ? gap.isEmpty() ? " in the sitemap" : " in the part of the sitemap that was read"
                : " linked from the front page")
            + (fetcher.deadline().hasPassed() ? ", as many as time allowed" : "")
            + ". Keep those that matter, and add what the site did not describe."
            + passing.map(why -> " Pages may be missing: " + why.sentence()).orElse(""));
  }

  private static Starter none(HttpUrl home, String reason, String message) {
    return new Starter(home.toString(), null, reason, 0, message);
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

  /**
   * The pages nearest the top of each section, in the site's order, by the address that answered.
   */
  private Map<HttpUrl, PageSummary> read(
      List<HttpUrl> known, HttpUrl file, Predicate<HttpUrl> allowed) {
    Map<String, Integer> taken = new HashMap<>();
    Map<HttpUrl, Integer> turn = new HashMap<>();
    known.stream()
        .sorted(
            Comparator.comparingLong(
                url -> url.pathSegments().stream().filter(segment -> !segment.isEmpty()).count()))
        .forEach(url -> turn.put(url, taken.merge(StarterText.area(file, url), 1, Integer::sum)));
    List<HttpUrl> chosen =
        known.stream().sorted(Comparator.comparing(turn::get)).limit(Limits.STARTER_PAGES).toList();
    LinkChecker checker = new LinkChecker(crawl, SiteScope.of(file));
    Map<HttpUrl, LinkChecker.Result> results =
        PerHostPool.map(chosen, url -> checker.check(LinkContext.of(url)));
    Map<HttpUrl, PageSummary> pages = new LinkedHashMap<>();
    for (HttpUrl url : known) {
      LinkChecker.Result result = results.get(url);
      if (result == null) {
        continue;
      }
      result.verdict().unanswered().ifPresent(unanswered::add);
      PageSummary page = result.fetched().html();
      if (page != null
          && result.verdict() instanceof LinkVerdict.Ok ok
          && Urls.sameSite(ok.url(), file)
          && allowed.test(ok.url())
          && page.kind() != Content.Kind.SHELL
          && !page.has(PageSummary.Sign.NO_INDEX)
          && !page.has(PageSummary.Sign.PASSWORD_FIELD)) {
        pages.putIfAbsent(ok.url(), page);
      }
    }
    return pages;
  }
}
