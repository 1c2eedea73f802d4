package llmstxt.validator.internal.layers.apicatalog;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.JsonDocuments;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;

/** The links of one or more catalogs, by their relation, as RFC 9264 writes them in JSON. */
final class Linkset {
  /** A link under one of these keys has its relation, whatever its fields say. */
  private static final Set<String> RELATIONS =
      Set.of("service-desc", "service-doc", "service-meta", "status", "api-catalog");

  private final Map<String, Set<HttpUrl>> links = new HashMap<>();
  private final Set<HttpUrl> anchors = new HashSet<>();

  private final List<Obstacle> mistakes = new ArrayList<>();

  void add(JsonDocuments.Found catalog) {
    relInAField(catalog.json().path("linkset"), "")
        .ifPresent(
            rel ->
                mistakes.add(
                    Obstacle.of(
                        Reason.CATALOG_INVALID,
                        catalog.url(),
                        Message.of(
                            "has the relation {} in a \"rel\" field, where clients do not look."
                                + " Make it a key beside \"anchor\", whose value is the list of"
                                + " links",
                            rel))));
    for (JsonNode context : catalog.json().path("linkset")) {
      Optional.ofNullable(Urls.resolve(catalog.url(), Json.string(context.path("anchor"))))
          .ifPresent(anchors::add);
      context.forEachEntry(
          (relation, targets) ->
              targets
                  .valueStream()
                  .map(target -> Json.string(target.path("href")))
                  .filter(href -> !href.isBlank())
                  .flatMap(href -> Stream.ofNullable(Urls.resolve(catalog.url(), href)))
                  .forEach(
                      url ->
                          links.computeIfAbsent(relation, name -> new LinkedHashSet<>()).add(url)));
    }
  }

  /** The first relation that is written as in HTML, and not also as the key of its list. */
  private static Optional<String> relInAField(JsonNode node, String key) {
    String rel = Json.string(node.path("rel"));
    if (node.has("href") && !rel.isEmpty() && !rel.equals(key)) {
      return Optional.of(rel);
    }
    return (node.isArray()
            ? node.valueStream().map(item -> relInAField(item, key))
            : node.propertyStream()
                .filter(field -> !RELATIONS.contains(field.getKey()))
                .map(field -> relInAField(field.getValue(), field.getKey())))
        .flatMap(Optional::stream)
        .findFirst();
  }

  List<Obstacle> mistakes() {
    return mistakes;
  }

  boolean isEmpty() {
    return links.isEmpty();
  }

  Set<HttpUrl> of(String relation) {
    return links.getOrDefault(relation, Set.of());
  }

  /**
   * The links of this relation that are safe to fetch. An API's own URL is left out, since even a
   * GET may have side effects there, unless it names a JSON or YAML file.
   */
  List<HttpUrl> toFetch(String relation) {
    return of(relation).stream()
        .filter(
            url ->
                Urls.fileName(url).matches(".*\\.(?:json|ya?ml)")
                    || !(anchors.contains(url) || of("item").contains(url)))
        .toList();
  }
}
