package llmstxt.validator.internal.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.Robots;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * A site's catalogs, which name its MCP and A2A cards. An AI catalog and an ARD manifest have the
 * same shape, and many sites publish only one.
 *
 * @param gaps why a part of it could not be read
 */
public record AiCatalog(
    Outcome<HttpUrl> found, List<Entry> entries, List<Obstacle> gaps, List<Step> steps) {
  public static final String PATH = "/.well-known/ai-catalog.json";
  private static final String ARD_PATH = "/.well-known/ard.json";
  private static final String TYPE = "application/ai-catalog+json";
  private static final List<String> KEYS = List.of("entries", "specVersion");

  /**
   * It has a {@code url}, or else its content as {@code data}. {@code catalog} is the catalog that
   * lists it.
   */
  public record Entry(
      String type, String name, @Nullable HttpUrl url, JsonNode data, HttpUrl catalog) {}

  public List<Entry> ofType(String type) {
    return entries.stream().filter(entry -> entry.type().equals(type)).toList();
  }

  /** Reads both well-known paths, and what the page and robots.txt point to. */
  public static AiCatalog read(Crawl crawl, HttpUrl site, Supplier<Fetched> page) {
    JsonDocuments documents = new JsonDocuments(crawl);
    List<HttpUrl> usual = List.of(Urls.at(site, PATH), Urls.at(site, ARD_PATH));
    CompletableFuture<List<HttpUrl>> named = Workers.start(() -> named(crawl, site, page));
    List<Outcome<JsonDocuments.Found>> tops =
        new ArrayList<>(Workers.map(usual, url -> documents.lookFor(url, TYPE, KEYS)));
    Set<HttpUrl> asked = new HashSet<>(usual);
    tops.addAll(
        Workers.map(
            named.join().stream().filter(asked::add).toList(),
            url -> documents.follow(url, TYPE, KEYS)));
    Outcome<JsonDocuments.Found> top = Outcome.any(tops);

    List<Entry> entries = new ArrayList<>();
    List<Obstacle> gaps = new ArrayList<>();
    Deque<Entry> waiting = new ArrayDeque<>();
    for (Outcome<JsonDocuments.Found> one : tops) {
      if (one instanceof Outcome.Yes<JsonDocuments.Found> catalog) {
        asked.add(catalog.value().url());
        waiting.addAll(entriesOf(catalog.value().json(), catalog.value().url(), gaps));
      } else if (top instanceof Outcome.Yes) {
        one.unanswered().filter(Obstacle::mayPass).ifPresent(gaps::add);
      }
    }
    int most = asked.size() + Limits.NESTED_CATALOGS;
    Set<Object> listed = new HashSet<>();
    for (Entry entry = waiting.poll(); entry != null; entry = waiting.poll()) {
      HttpUrl url = entry.url();
      if (!listed.add(List.of(entry.type(), url == null ? entry.data() : url))) {
        continue;
      }
      if (!entry.type().equals(TYPE)) {
        entries.add(entry);
      } else if (url == null) {
        waiting.addAll(entriesOf(entry.data(), entry.catalog(), gaps));
      } else if (asked.size() >= most && !asked.contains(url)) {
        gaps.add(
            Obstacle.of(
                Reason.CATALOG_UNREAD,
                url,
                "is past the number of catalogs that this checker reads"));
      } else if (asked.add(url)) {
        documents
            .follow(url, TYPE, KEYS)
            .match(
                nested -> waiting.addAll(entriesOf(nested.json(), nested.url(), gaps)),
                why -> gaps.add(why.named(Reason.CATALOG_INVALID)),
                gaps::add);
      }
    }
    return new AiCatalog(
        top.map(JsonDocuments.Found::url),
        entries,
        gaps.stream().limit(Limits.OFFERS).toList(),
        documents.steps());
  }

  private static List<HttpUrl> named(Crawl crawl, HttpUrl site, Supplier<Fetched> page) {
    Stream<HttpUrl> inRobots =
        SitemapReader.robots(crawl, site)
            .match(Robots::agentmaps, none -> Stream.empty(), unknown -> Stream.empty());
    return Stream.concat(
            Stream.ofNullable(page.get().html())
                .flatMap(html -> html.pointers().catalogs().stream()),
            inRobots)
        .distinct()
        .limit(Limits.NESTED_CATALOGS)
        .toList();
  }

  /** The drafts differ: an entry's type is its "type", or its "mediaType". */
  private static List<Entry> entriesOf(JsonNode catalog, HttpUrl url, List<Obstacle> gaps) {
    if (!catalog.path("entries").isArray()) {
      gaps.add(Obstacle.of(Reason.CATALOG_INVALID, url, "is not JSON with a list of entries"));
    }
    return catalog
        .path("entries")
        .valueStream()
        .map(
            entry ->
                new Entry(
                    ContentType.parse(
                            Json.string(
                                entry.has("type") ? entry.path("type") : entry.path("mediaType")))
                        .essence(),
                    Json.string(entry.path("identifier")),
                    entry.path("url").isTextual()
                        ? Urls.resolve(url, entry.path("url").textValue())
                        : null,
                    entry.has("data") ? entry.path("data") : entry.path("inline"),
                    url))
        .toList();
  }
}
