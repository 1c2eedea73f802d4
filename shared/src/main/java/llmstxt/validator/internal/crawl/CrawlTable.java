package llmstxt.validator.internal.crawl;

import java.util.Map;

/**
 * A crawl's responses, by request key. A crawl that starts with it repeats none of those requests.
 */
public record CrawlTable(Map<String, Fetched> rows) {
  public static final CrawlTable EMPTY = new CrawlTable(Map.of());
}
