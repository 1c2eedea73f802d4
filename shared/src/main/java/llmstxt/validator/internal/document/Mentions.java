package llmstxt.validator.internal.document;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import llmstxt.validator.internal.address.Urls;
import okhttp3.HttpUrl;

/** Addresses that a file mentions in its prose, and does not list as pages to read. */
public final class Mentions {
  private Mentions() {}

  /**
   * The private addresses that are only mentioned, as in "starts a server at
   * http://localhost:3000". They refer to the reader's machine, so they are no fault.
   */
  public static Set<HttpUrl> localAddresses(Document document) {
    Map<String, Boolean> isLocal = new HashMap<>();
    Set<HttpUrl> local =
        document.targets().keySet().stream()
            .filter(
                url ->
                    !Urls.sameOrigin(url, document.url())
                        && isLocal.computeIfAbsent(url.host(), Urls::isLocal))
            .collect(Collectors.toCollection(HashSet::new));
    if (!local.isEmpty()) {
      for (Item item : document.items()) {
        Link link = item.link();
        if (link != null && item.isOffered() && !isInSentence(document, item, link)) {
          local.remove(link.url());
        }
      }
    }
    return local;
  }

  /** Above the sections, "Dev server: http://localhost:3000" counts as prose too. */
  private static boolean isInSentence(Document document, Item item, Link link) {
    boolean showsAddress =
        !link.isNamed() || (link.url() != null && link.name().contains(link.url().host()));
    return item.before().length() > 0
        && showsAddress
        && (link.isNamed() || (item.section() < 0 && !document.sections().isEmpty()));
  }
}
