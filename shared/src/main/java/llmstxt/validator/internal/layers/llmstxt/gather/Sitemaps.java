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
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Bodies;
import llmstxt.validator.internal.answer.Obstacle;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Robots;
import llmstxt.validator.internal.layers.llmstxt.evidence.Sitemap;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.report.Status;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Reads a site's robots.txt and, within limits, its sitemaps. */
final class Sitemaps {
  private final Fetcher fetcher;
  private final HttpUrl file;
  private final Set<HttpUrl> asked = new HashSet<>();
  private final Set<HttpUrl> pages = new LinkedHashSet<>();
  private boolean unclear;

  private Sitemaps(Fetcher fetcher, HttpUrl file) {
    this.fetcher = fetcher;
    this.file = file;
  }

  /** Null where there is none or it could not be read: neither is taken to forbid anything. */
  static @Nullable Robots robots(Fetcher fetcher, HttpUrl site) {
    return robots(
        fetcher.fetch(Request.get(Urls.at(site, "/robots.txt"), Limits.ROBOTS_BYTES)), site);
  }

  static @Nullable Robots robots(Answer answer, HttpUrl site) {
    return answer instanceof Answer.Served served && served.isSuccess() && !Bodies.isHtml(served)
        ? new Robots(Urls.at(site, "/robots.txt"), served.body())
        : null;
  }

  /** The listed pages that the llms.txt at {@code file} covers. */
  static Sitemap read(Fetcher fetcher, HttpUrl file, @Nullable Robots robots) {
    List<HttpUrl> next = new ArrayList<>();
    if (file.pathSize() > 1) {
      next.add(Urls.at(file, "sitemap.xml"));
    }
    List<HttpUrl> named = ofSite(file, robots == null ? Stream.of() : robots.sitemaps().stream());
    next.addAll(named.isEmpty() ? List.of(Urls.at(file, "/sitemap.xml")) : named);
    Sitemaps sitemaps = new Sitemaps(fetcher, file);
    sitemaps.readAll(next);
    return new Sitemap(
        !sitemaps.pages.isEmpty()
            ? Status.PRESENT
            : sitemaps.unclear ? Status.UNKNOWN : Status.ABSENT,
        List.copyOf(sitemaps.pages));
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
      Obstacle obstacle = Obstacle.of(answer, null);
      unclear |= obstacle != null && obstacle.cause() != NoFile.Cause.NOT_FOUND;
      AbstractSiteMap sitemap = obstacle == null ? parse((Answer.Served) answer) : null;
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

  private @Nullable AbstractSiteMap parse(Answer.Served answer) {
    try {
      byte[] body = unzip(answer.body());
      String start = Bodies.start(body);
      if (Bodies.isHtml(start, ContentType.parse(""))) {
        return null;
      }
      // The parser refuses document types, and with them entities. A cut file gives what it has.
      return new SiteMapParser(false, true)
          .parseSiteMap(
              start.startsWith("<") ? "text/xml" : "text/plain", body, answer.url().url());
    } catch (IOException | UnknownFormatException e) {
      unclear = true;
      return null;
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
