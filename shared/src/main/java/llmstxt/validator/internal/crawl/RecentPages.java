package llmstxt.validator.internal.crawl;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.page.Page;
import llmstxt.validator.internal.page.Passage;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * The pages that were parsed last. The crawl's table keeps only their summaries, so a page's text
 * waits here until its other form has arrived.
 */
final class RecentPages {
  private static final int BYTES_PER_PART = 100;

  private record Held(Page page, long bytes) {}

  private final Map<String, Held> pages = new LinkedHashMap<>();
  private long bytes;

  void add(HttpUrl url, Page page) {
    long size =
        page.unshown().length()
            + (long) BYTES_PER_PART
                * (1 + page.passages().size() + page.links().size() + page.anchors().size());
    for (Passage passage : page.passages()) {
      size += passage.text().length();
    }
    add(url + " " + page.kind(), new Held(page, size));
  }

  private synchronized void add(String key, Held held) {
    Held replaced = pages.put(key, held);
    bytes += held.bytes() - (replaced == null ? 0 : replaced.bytes());
    for (Iterator<Held> oldest = pages.values().iterator();
        bytes > Limits.RECENT_PAGES_BYTES;
        oldest.remove()) {
      bytes -= oldest.next().bytes();
    }
  }

  synchronized @Nullable Page get(HttpUrl url, Content.Kind kind) {
    Held held = pages.get(url + " " + kind);
    return held == null ? null : held.page();
  }
}
