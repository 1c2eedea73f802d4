package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Html;
import llmstxt.validator.internal.answer.Obstacle;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Robots;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Starter;
import okhttp3.HttpUrl;

/** Builds a first llms.txt from pages that answered, and words that the site wrote. */
public final class StarterBuilder {
  private static final int FEWEST_PAGES = 2;

  private final Fetcher fetcher;

  public StarterBuilder(Fetcher fetcher) {
    this.fetcher = fetcher;
  }

  public Starter build(Target target) {
    HttpUrl home = Urls.at(target.nearestFile(), ".");
    Answer answer = fetcher.fetch(Request.get(Urls.at(home, "/robots.txt"), Limits.ROBOTS_BYTES));
    if (answer instanceof Answer.Failed && target.schemeGuessed()) {
      return build(target.overHttp());
    }
    // RFC 9309, 2.3.1.4: a robots.txt that cannot be reached forbids everything.
    if (!(answer instanceof Answer.Served served)
        || served.status() >= 500
        || served.status() == 429) {
      return none(
          home,
          "robots-unreadable",
          requireNonNull(Obstacle.of(answer)).at(answer.asked()).seen()
              + " Without it, no page may be read.");
    }
    Robots robots = Sitemaps.robots(answer, home);
    Predicate<HttpUrl> allowed = url -> robots == null || robots.allowsUs(url);
    if (!allowed.test(home)) {
      return none(home, "robots-forbids", "robots.txt forbids reading the site's front page.");
    }
    Answer front = fetcher.fetch(Request.get(home, Limits.PAGE_BYTES));
    Obstacle obstacle = Obstacle.of(front);
    Page page = obstacle == null ? Page.of((Answer.Served) front) : null;
    if (page == null) {
      return none(
          home,
          obstacle == null ? "not-a-page" : obstacle.reason(),
          obstacle == null ? "The front page is not HTML." : obstacle.at(home).seen().toString());
    }
    HttpUrl file = Urls.at(home, "llms.txt");
    List<HttpUrl> listed = Sitemaps.read(fetcher, file, robots).pages();
    List<HttpUrl> known =
        (listed.isEmpty() ? linksOn((Answer.Served) front, home) : listed)
            .stream().takeWhile(url -> !fetcher.deadline().hasPassed()).filter(allowed).toList();
    Map<HttpUrl, Page> pages = read(known, file, allowed);
    StarterText text = new StarterText(home, page, pages);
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
            + (listed.isEmpty() ? " linked from the front page" : " in the sitemap")
            + (fetcher.deadline().hasPassed() ? ", as many as time allowed" : "")
            + ". Keep those that matter, and add what the site did not describe.");
  }

  private static Starter none(HttpUrl home, String reason, String message) {
    return new Starter(home.toString(), null, reason, 0, message);
  }

  private static List<HttpUrl> linksOn(Answer.Served front, HttpUrl home) {
    return Html.read(front, html -> html.select("a[href]").eachAttr("href")).stream()
        .map(href -> Urls.resolve(front.url(), href))
        .filter(
            url ->
                url != null
                    && Urls.sameSite(url, home)
                    && url.query() == null
                    && url.encodedPath().startsWith(home.encodedPath()))
        .distinct()
        .toList();
  }

  /**
   * The pages nearest the top of each section, in the site's order, by the address that answered.
   */
  private Map<HttpUrl, Page> read(List<HttpUrl> known, HttpUrl file, Predicate<HttpUrl> allowed) {
    Map<String, Integer> taken = new HashMap<>();
    Map<HttpUrl, Integer> turn = new HashMap<>();
    known.stream()
        .sorted(
            Comparator.comparingLong(
                url -> url.pathSegments().stream().filter(segment -> !segment.isEmpty()).count()))
        .forEach(url -> turn.put(url, taken.merge(StarterText.area(file, url), 1, Integer::sum)));
    List<HttpUrl> chosen =
        known.stream().sorted(Comparator.comparing(turn::get)).limit(Limits.STARTER_PAGES).toList();
    LinkJudge judge = new LinkJudge(fetcher, file);
    Map<HttpUrl, LinkJudge.Result> results =
        Lanes.map(chosen, url -> judge.judge(fetcher.fetch(Request.get(url, Limits.LINK_BYTES))));
    Map<HttpUrl, Page> pages = new LinkedHashMap<>();
    for (HttpUrl url : known) {
      LinkJudge.Result result = results.get(url);
      Page page = result == null ? null : result.page();
      if (result != null
          && page != null
          && result.verdict() instanceof Verdict.Ok ok
          && Urls.sameSite(ok.url(), file)
          && allowed.test(ok.url())
          && !page.isShell()
          && !page.isNoIndex()
          && !page.asksForPassword()) {
        pages.putIfAbsent(ok.url(), page);
      }
    }
    return pages;
  }
}
