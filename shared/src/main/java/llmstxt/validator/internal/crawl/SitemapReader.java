package llmstxt.validator.internal.crawl;

import crawlercommons.sitemaps.AbstractSiteMap;
import crawlercommons.sitemaps.SiteMap;
import crawlercommons.sitemaps.SiteMapIndex;
import crawlercommons.sitemaps.SiteMapParser;
import crawlercommons.sitemaps.SiteMapURL;
import crawlercommons.sitemaps.UnknownFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.Robots;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.page.Bodies;
import llmstxt.validator.internal.page.PageSummary;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Reads a site's robots.txt, and its sitemaps within limits. */
public final class SitemapReader {
  private static final int AT_ONCE = 4;
  private static final int TEXT_LINES = 50_000;

  private final Crawl crawl;
  private final HttpUrl file;
  private final Set<HttpUrl> asked = new HashSet<>();
  private final Set<HttpUrl> pages = new LinkedHashSet<>();
  private final List<Obstacle> unanswered = new ArrayList<>();
  private long bytesLeft = Limits.ALL_SITEMAP_BYTES;
  private @Nullable Obstacle gap;

  /**
   * What a site's sitemaps list.
   *
   * @param gap why there may be more pages; null if there are none
   */
  public record Pages(List<HttpUrl> urls, @Nullable Obstacle gap) {
    /**
     * Unknown unless the list is complete: a partial one shows neither the site's size nor what a
     * file leaves out.
     */
    public Outcome<List<HttpUrl>> whole() {
      return gap == null ? Outcome.yes(urls) : Outcome.unknown(gap);
    }
  }

  private SitemapReader(Crawl crawl, HttpUrl file) {
    this.crawl = crawl;
    this.file = file;
  }

  public static Outcome<Robots> robots(Crawl crawl, HttpUrl site) {
    Fetched robots = crawl.get(Purpose.ROBOTS, Urls.at(site, "/robots.txt"));
    return robots
        .outcome()
        .then(
            answer ->
                robots.html() == null
                    ? Outcome.yes(new Robots(answer.asked(), wholeLines(answer)))
                    : Outcome.no(answer.asked(), "answers with a page"));
  }

  /** Drops a truncated last line, since half a rule would forbid more than the whole one. */
  private static byte[] wholeLines(Answer.Served answer) {
    int end = answer.body().length;
    while (answer.truncated() && end > 0 && answer.body()[end - 1] != '\n') {
      end--;
    }
    return Arrays.copyOf(answer.body(), end);
  }

  /**
   * * The listed pages that the llms.txt at {@code file} covers. {@code page}, which may link to a
   * sitemap, is used only if the usual locations list no pages.
   */
  public static Outcome<Pages> read(
      Crawl crawl, HttpUrl file, Outcome<Robots> robots, Supplier<Fetched> page) {
    List<HttpUrl> next = new ArrayList<>();
    if (file.pathSize() > 1) {
      next.add(Urls.at(file, "sitemap.xml"));
    }
    List<HttpUrl> named =
        ofSite(
            file,
            robots
                .match(Robots::sitemaps, none -> List.<String>of(), unknown -> List.<String>of())
                .stream());
    next.addAll(named.isEmpty() ? List.of(Urls.at(file, "/sitemap.xml")) : named);
    SitemapReader sitemaps = new SitemapReader(crawl, file);
    robots.unanswered().ifPresent(sitemaps.unanswered::add);
    sitemaps.readAll(next, named);
    if (sitemaps.pages.isEmpty()) {
      Outcome<PageSummary> naming = page.get().asHtml();
      naming.unanswered().ifPresent(sitemaps.unanswered::add);
      if (naming instanceof Outcome.Yes<PageSummary> found) {
        List<HttpUrl> own =
            ofSite(
                file, Stream.ofNullable(found.value().pointers().sitemap()).map(HttpUrl::toString));
        sitemaps.readAll(own, own);
      }
    }
    return sitemaps.conclude();
  }

  private Outcome<Pages> conclude() {
    Optional<Obstacle> why =
        Optional.ofNullable(gap)
            .or(
                () ->
                    unanswered.stream()
                        // An offline check cannot ask above its folder, whose own sitemap is then
                        // the whole.
                        .filter(
                            open ->
                                pages.isEmpty() || (open.mayPass() && !open.leaves("").wasChosen()))
                        .findFirst());
    return pages.isEmpty()
        ? why.map(Outcome::<Pages>unknown).orElseGet(() -> Outcome.no(file, "has no sitemap"))
        : Outcome.yes(new Pages(List.copyOf(pages), why.orElse(null)));
  }

  private static List<HttpUrl> ofSite(HttpUrl file, Stream<String> addresses) {
    return addresses
        .map(address -> Urls.resolve(null, address))
        .filter(Objects::nonNull)
        .filter(url -> Urls.sameSite(url, file))
        .toList();
  }

  /** {@code named} holds the URLs that the site gave, as opposed to those that we guessed. */
  private void readAll(List<HttpUrl> urls, List<HttpUrl> named) {
    Set<HttpUrl> promised = new HashSet<>(named);
    Deque<HttpUrl> waiting = new ArrayDeque<>(urls);
    while (!waiting.isEmpty() && gap == null) {
      List<HttpUrl> now = new ArrayList<>();
      while (!waiting.isEmpty() && now.size() < AT_ONCE) {
        Optional.of(waiting.remove()).filter(asked::add).ifPresent(now::add);
      }
      if (!now.isEmpty() && (asked.size() > Limits.SITEMAPS || bytesLeft <= 0)) {
        gap = tooLarge(now.get(0));
        return;
      }
      for (Fetched fetched : Workers.map(now, url -> crawl.get(Purpose.SITEMAP, url))) {
        Answer answer = fetched.answer();
        Outcome<AbstractSiteMap> read =
            fetched
                .outcome()
                .then(
                    body ->
                        fetched.html() == null
                            ? parse(body)
                            : Outcome.no(body.asked(), "answers with a page"));
        if (read instanceof Outcome.Yes<AbstractSiteMap> found) {
          List<HttpUrl> below = add(found.value(), answer.asked());
          promised.addAll(below);
          waiting.addAll(below);
        } else if (read instanceof Outcome.Unknown<AbstractSiteMap> unknown) {
          unanswered.add(unknown.why());
          gap = gap == null && promised.contains(answer.asked()) ? unknown.why() : gap;
        }
      }
    }
  }

  /** Keeps a sitemap's pages, and returns the further sitemaps that it names. */
  private List<HttpUrl> add(AbstractSiteMap sitemap, HttpUrl url) {
    if (sitemap instanceof SiteMapIndex index) {
      return ofSite(file, index.getSitemaps().stream().map(child -> child.getUrl().toString()));
    }
    String base = Urls.at(file, ".").encodedPath();
    Collection<SiteMapURL> listed = ((SiteMap) sitemap).getSiteMapUrls();
    ofSite(file, listed.stream().limit(Limits.SITEMAP_PAGES).map(page -> page.getUrl().toString()))
        .stream()
        .filter(page -> page.encodedPath().startsWith(base))
        .forEach(pages::add);
    // The protocol allows 50,000 addresses a file, and the parser drops those of a text past that.
    boolean isCut =
        sitemap.getType() == AbstractSiteMap.SitemapType.TEXT && listed.size() >= TEXT_LINES;
    if (isCut || Math.max(listed.size(), pages.size()) > Limits.SITEMAP_PAGES) {
      gap = tooLarge(url);
    }
    return List.of();
  }

  private static Obstacle tooLarge(HttpUrl url) {
    return Obstacle.of(
        Reason.TOO_LARGE, url, "goes past the amount of sitemaps that this checker reads");
  }

  private Outcome<AbstractSiteMap> parse(Answer.Served answer) {
    try {
      byte[] body = unzip(answer.body());
      String start = Bodies.start(body);

      bytesLeft -= body.length;
      if (answer.truncated() || body.length > Limits.SITEMAP_BYTES) {
        gap = tooLarge(answer.asked());
      }
      // The parser refuses document types, and with them entities. A cut file gives what it has.
      return Outcome.yes(
          new SiteMapParser(false, true)
              .parseSiteMap(
                  start.startsWith("<") ? "text/xml" : "text/plain", body, answer.url().url()));
    } catch (IOException | UnknownFormatException e) {
      if (answer.truncated()) {
        gap = tooLarge(answer.asked());
        return Outcome.unknown(gap);
      }
      return Outcome.unknown(
          Obstacle.of(Reason.SITEMAP_INVALID, answer.asked(), "does not parse as a sitemap"));
    }
  }

  /** Unzips here, not in the sitemap parser, so that the size can be limited. */
  private static byte[] unzip(byte[] body) throws IOException {
    if (body.length < 2 || body[0] != 0x1f || body[1] != (byte) 0x8b) {
      return body;
    }
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(body))) {
      return in.readNBytes(Limits.SITEMAP_BYTES + 1);
    }
  }
}
