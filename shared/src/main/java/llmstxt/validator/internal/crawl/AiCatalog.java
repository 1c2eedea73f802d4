package llmstxt.validator.internal.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * A site's AI catalog, which names its MCP and A2A cards, with the catalogs nested in it.
 *
 * @param gaps why a part of it could not be read
 */
public record AiCatalog(
    Outcome<HttpUrl> found, List<Entry> entries, List<Obstacle> gaps, List<Step> steps) {
  public static final String PATH = "/.well-known/ai-catalog.json";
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

  /**
   * {@code named} gives the catalog that the site's page points to, for a site that has none at the
   * usual path.
   */
  public static AiCatalog read(Crawl crawl, HttpUrl site, Supplier<Optional<HttpUrl>> named) {
    JsonDocuments documents = new JsonDocuments(crawl);
    HttpUrl usual = Urls.at(site, PATH);
    Outcome<JsonDocuments.Found> first = documents.lookFor(usual, TYPE, KEYS);
    Outcome<JsonDocuments.Found> top =
        first instanceof Outcome.Yes
            ? first
            : named
                .get()
                .filter(url -> !url.equals(usual))
                .map(url -> Outcome.any(List.of(first, documents.follow(url, TYPE, KEYS))))
                .orElse(first);
    List<Entry> entries = new ArrayList<>();
    List<Obstacle> gaps = new ArrayList<>();
    Deque<Entry> waiting = new ArrayDeque<>();
    Set<HttpUrl> asked = new HashSet<>(Set.of(usual));
    if (top instanceof Outcome.Yes<JsonDocuments.Found> catalog) {
      asked.add(catalog.value().url());
      waiting.addAll(entriesOf(catalog.value().json(), catalog.value().url(), gaps));
    }
    for (Entry entry = waiting.poll(); entry != null; entry = waiting.poll()) {
      HttpUrl url = entry.url();
      if (!entry.type().equals(TYPE)) {
        entries.add(entry);
      } else if (url == null) {
        waiting.addAll(entriesOf(entry.data(), entry.catalog(), gaps));
      } else if (asked.size() > Limits.NESTED_CATALOGS && !asked.contains(url)) {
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
