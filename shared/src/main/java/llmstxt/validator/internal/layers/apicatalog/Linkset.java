package llmstxt.validator.internal.layers.apicatalog;

import com.fasterxml.jackson.databind.JsonNode;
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
import llmstxt.validator.internal.text.Json;
import okhttp3.HttpUrl;

/** The links of one or more catalogs, by their relation, as RFC 9264 writes them in JSON. */
final class Linkset {
  private final Map<String, Set<HttpUrl>> links = new HashMap<>();
  private final Set<HttpUrl> anchors = new HashSet<>();

  void add(JsonDocuments.Found catalog) {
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
