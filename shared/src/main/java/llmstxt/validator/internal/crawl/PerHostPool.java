package llmstxt.validator.internal.crawl;

import static java.util.stream.Collectors.groupingBy;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.Collectors;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import okhttp3.HttpUrl;

/** Works through many URLs at once, without letting one slow host hold up the others. */
public final class PerHostPool {
  /**
   * Workers per host. Twice the throttle's permits, so that no permit is idle while workers parse a
   * burst of responses.
   */
  private static final int PER_HOST = 2 * Limits.REQUESTS_AT_ONCE_PER_HOST;

  private PerHostPool() {}

  /** The result for each URL. Each host's URLs are started in the order given. */
  public static <T> Map<HttpUrl, T> map(Collection<HttpUrl> urls, Function<HttpUrl, T> work) {
    Map<String, Queue<HttpUrl>> byHost =
        urls.stream()
            .collect(
                groupingBy(
                    HttpUrl::host,
                    LinkedHashMap::new,
                    Collectors.toCollection(ConcurrentLinkedQueue::new)));
    // Each slot lets one worker drain one host's queue. Every host gets a first slot before any
    // gets a second.
    Queue<Queue<HttpUrl>> slots = new ConcurrentLinkedQueue<>();
    Collection<Queue<HttpUrl>> wanting = byHost.values();
    for (int round = 1; round <= PER_HOST; round++) {
      int given = round;
      slots.addAll(wanting);
      wanting = wanting.stream().filter(queue -> queue.size() > given).toList();
    }
    Map<HttpUrl, T> results = new ConcurrentHashMap<>();
    Workers.map(
        Collections.nCopies(Math.min(Limits.REQUESTS_AT_ONCE, slots.size()), slots),
        shared -> {
          for (Queue<HttpUrl> hostQueue = shared.poll();
              hostQueue != null;
              hostQueue = shared.poll()) {
            for (HttpUrl url = hostQueue.poll(); url != null; url = hostQueue.poll()) {
              results.put(url, work.apply(url));
            }
          }
          return results;
        });
    return results;
  }
}
