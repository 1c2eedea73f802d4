package llmstxt.validator.internal.crawl;

import java.util.Map;

/** What a crawl has asked, by request. A crawl that starts with it asks none of that again. */
public record CrawlTable(Map<String, Fetched> rows) {
  public static final CrawlTable EMPTY = new CrawlTable(Map.of());
}
