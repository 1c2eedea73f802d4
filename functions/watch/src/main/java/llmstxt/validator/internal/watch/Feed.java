package llmstxt.validator.internal.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import okhttp3.HttpUrl;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** A site's confirmed changes as Atom (RFC 4287). */
final class Feed {
  private Feed() {}

  static String of(WatchedSite site, String origin, String self, String page) {
    Document xml =
        Jsoup.parse(
            "<?xml version=\"1.0\" encoding=\"utf-8\"?><feed"
                + " xmlns=\"http://www.w3.org/2005/Atom\"/>",
            Parser.xmlParser());
    Element feed = xml.child(0);
    feed.appendElement("id").text(origin + self);
    feed.appendElement("title").text("llms.txt of " + site.url);
    feed.appendElement("updated")
        .text(
            site.entries.isEmpty()
                ? Instant.ofEpochSecond(site.since).toString()
                : site.entries.get(0).time());
    feed.appendElement("author").appendElement("name").text("llms.txt Validator");
    feed.appendElement("link").attr("rel", "self").attr("href", origin + self);
    feed.appendElement("link").attr("href", origin + page);
    for (WatchedSite.Entry told : site.entries) {
      Element entry = feed.appendElement("entry");
      entry
          .appendElement("id")
          .text(
              "urn:uuid:"
                  + UUID.nameUUIDFromBytes(
                      (site.url + told.time() + told.title()).getBytes(UTF_8)));
      entry.appendElement("title").text(HttpUrl.get(site.url).host() + ": " + told.title());
      entry.appendElement("updated").text(told.time());
      entry.appendElement("link").attr("href", origin + page + "#changes");
      // Readers join the lines of plain text, and a list keeps them apart.
      Element list =
          entry
              .appendElement("content")
              .attr("type", "xhtml")
              .appendElement("div")
              .attr("xmlns", "http://www.w3.org/1999/xhtml")
              .appendElement("ul");
      (told.lines().isEmpty() ? List.of(told.title()) : told.lines())
          .forEach(line -> list.appendElement("li").text(line));
    }
    return xml.outerHtml();
  }
}
