package llmstxt.validator.internal.layers.llmstxt.gather;

import crawlercommons.sitemaps.AbstractSiteMap;
import crawlercommons.sitemaps.SiteMap;
import crawlercommons.sitemaps.SiteMapIndex;
import crawlercommons.sitemaps.SiteMapParser;
import crawlercommons.sitemaps.UnknownFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Bodies;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Robots;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;

/** Reads a site's sitemaps, within limits. */
final class Sitemaps {
  private final Fetcher fetcher;
  private final HttpUrl file;
  private final Set<HttpUrl> asked = new HashSet<>();
  private final Set<HttpUrl> pages = new LinkedHashSet<>();
  private final List<Obstacle> unanswered = new ArrayList<>();

  private Sitemaps(Fetcher fetcher, HttpUrl file) {
    this.fetcher = fetcher;
    this.file = file;
  }

  /**
   * The listed pages that the llms.txt at {@code file} covers. A list that a passing fault has left
   * with a hole is unknown. The page is waited for only if the usual places have none.
   */
  static Outcome<List<HttpUrl>> read(
      Fetcher fetcher, HttpUrl file, Outcome<Robots> robots, Supplier<Outcome<Page>> page) {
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
    Sitemaps sitemaps = new Sitemaps(fetcher, file);
    robots.unanswered().ifPresent(sitemaps.unanswered::add);
    sitemaps.readAll(next);
    if (sitemaps.pages.isEmpty()) {
      Outcome<Page> naming = page.get();
      naming.unanswered().filter(Obstacle::mayPass).ifPresent(sitemaps.unanswered::add);
      if (naming instanceof Outcome.Yes<Page> found && found.value().sitemap() != null) {
        sitemaps.readAll(ofSite(file, Stream.of(found.value().sitemap().toString())));
      }
    }
    return sitemaps.conclude();
  }

  private Outcome<List<HttpUrl>> conclude() {
    return unanswered.stream()
        .filter(why -> why.mayPass() || pages.isEmpty())
        .findFirst()
        .map(Outcome::<List<HttpUrl>>unknown)
        .orElseGet(
            () ->
                pages.isEmpty()
                    ? Outcome.no(file, "has no sitemap")
                    : Outcome.yes(List.copyOf(pages)));
  }

  private static List<HttpUrl> ofSite(HttpUrl file, Stream<String> addresses) {
    return addresses
        .map(address -> Urls.resolve(null, address))
        .filter(Objects::nonNull)
        .filter(url -> Urls.sameSite(url, file))
        .toList();
  }

  private void readAll(List<HttpUrl> urls) {
    List<HttpUrl> now =
        urls.stream()
            .distinct()
            .filter(url -> !asked.contains(url))
            .limit(Limits.SITEMAPS - (long) asked.size())
            .toList();
    asked.addAll(now);
    String base = Urls.at(file, ".").encodedPath();
    List<HttpUrl> below = new ArrayList<>();
    for (Answer answer :
        Workers.map(now, url -> fetcher.fetch(Request.get(url, Limits.SITEMAP_BYTES)))) {
      Outcome<AbstractSiteMap> read = Reading.of(answer).asTarget().then(Sitemaps::parse);
      read.unanswered().ifPresent(unanswered::add);
      AbstractSiteMap sitemap =
          read instanceof Outcome.Yes<AbstractSiteMap> found ? found.value() : null;
      if (sitemap instanceof SiteMapIndex index) {
        below.addAll(
            ofSite(file, index.getSitemaps().stream().map(child -> child.getUrl().toString())));
      } else if (sitemap instanceof SiteMap list) {
        ofSite(file, list.getSiteMapUrls().stream().map(page -> page.getUrl().toString())).stream()
            .filter(page -> page.encodedPath().startsWith(base))
            .forEach(pages::add);
      }
    }
    if (!below.isEmpty()) {
      readAll(below);
    }
  }

  private static Outcome<AbstractSiteMap> parse(Answer.Served answer) {
    try {
      byte[] body = unzip(answer.body());
      String start = Bodies.start(body);
      if (Bodies.isHtml(start, ContentType.parse(""))) {
        return Outcome.no(answer.asked(), "answers with a page");
      }
      // The parser refuses document types, and with them entities. A cut file gives what it has.
      return Outcome.yes(
          new SiteMapParser(false, true)
              .parseSiteMap(
                  start.startsWith("<") ? "text/xml" : "text/plain", body, answer.url().url()));
    } catch (IOException | UnknownFormatException e) {
      return Outcome.unknown(
          Obstacle.unseen(
              Obstacle.Nature.LASTING,
              "sitemap-invalid",
              answer.asked(),
              Message.of("does not parse as a sitemap")));
    }
  }

  /** Unzipped here, where it can be bounded. */
  private static byte[] unzip(byte[] body) throws IOException {
    if (body.length < 2 || body[0] != 0x1f || body[1] != (byte) 0x8b) {
      return body;
    }
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(body))) {
      return in.readNBytes(Limits.SITEMAP_BYTES);
    }
  }
}
