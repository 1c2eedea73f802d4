package llmstxt.validator.internal.check;

import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.AiCatalog;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What every layer's gatherer starts from.
 *
 * @param catalog the site's AI catalog, which is read once, if any layer wants it
 * @param consent null unless the site's owner wants its tools and its agent run
 * @param earlier what was tried before this target, such as the same address over https
 */
public record CheckContext(
    Target target,
    Plan plan,
    Crawl crawl,
    Supplier<AiCatalog> catalog,
    Browser browser,
    @Nullable Consent consent,
    Instant now,
    List<Step> earlier) {
  /** The page that was named; for a file, the page of its directory, or else the front page. */
  public Fetched page(Purpose purpose) {
    return page(crawl, target.url(), purpose);
  }

  public static Fetched page(Crawl crawl, HttpUrl url, Purpose purpose) {
    if (!Urls.isLlmsFile(url)) {
      return crawl.get(purpose, url);
    }
    // Servers answer 403 for a directory that has no index page.
    boolean hasNone = crawl.get(Purpose.PAGE_POINTERS, Urls.at(url, ".")).meansNo();
    return crawl.get(purpose, Urls.at(url, hasNone ? "/" : "."));
  }
}
