package llmstxt.validator.internal.crawl;

import java.util.Map;

/**
 * A crawl's responses, by request key, and what was read from its listed pages. A crawl that starts
 * with it repeats none of that work.
 */
public record CrawlTable(Map<String, Fetched> rows, Map<String, PageReader.Reading> readings) {
  public static final CrawlTable EMPTY = new CrawlTable(Map.of(), Map.of());

  public int size() {
    return rows.size() + readings.size();
  }
}
