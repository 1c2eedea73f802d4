package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import llmstxt.validator.internal.crawl.LinkContext;
import llmstxt.validator.internal.document.Addresses;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** Collects the {@link LinkContext}s of the files that have been read so far. */
final class LinkContexts {
  /** For each address, the first file that links to it. */
  private final Map<HttpUrl, Document> files = new ConcurrentHashMap<>();

  private final Map<HttpUrl, Set<String>> fragments = new ConcurrentHashMap<>();

  void add(Document file) {
    file.targets().keySet().forEach(url -> files.putIfAbsent(url, file));
    for (Link link : file.links()) {
      if (link.url() != null
          && link.fragment().length() > 1
          && !Addresses.isTemplate(link.fragment())) {
        fragments
            .computeIfAbsent(link.url(), url -> ConcurrentHashMap.newKeySet())
            .add(link.fragment().substring(1));
      }
    }
  }

  LinkContext of(HttpUrl url) {
    Document file = files.get(url);
    if (file == null) {
      return LinkContext.of(url);
    }
    Link link = requireNonNull(file.targets().get(url));
    int start = link.span().start();
    int end = file.source().lineSpan(file.source().line(start)).end();
    return new LinkContext(
        url,
        file.url(),
        Texts.head(link.name(), Limits.TEXT_LENGTH),
        file.source().text(new Span(start, Math.min(end, start + Limits.URL_LENGTH))),
        new TreeSet<>(fragments.getOrDefault(url, Set.of())));
  }
}
