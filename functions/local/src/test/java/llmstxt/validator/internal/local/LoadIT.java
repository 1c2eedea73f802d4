package llmstxt.validator.internal.local;

import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.Site;
import okhttp3.ConnectionPool;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.RequestBody;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Ten thousand mixed requests, 64 at a time. It counts what is left over, and times nothing. */
@Tag("full")
@Execution(ExecutionMode.CONCURRENT)
class LoadIT {
  private static final int REQUESTS = 10_000;
  private static final int AT_ONCE = 64;
  private static final int FILES = 100;

  @AutoClose private final Site site = new Site().withDocs();

  private record Usage(long threads, long sockets, long heapMegabytes) {}

  @Test
  void nothingFailsIsMixedUpOrLeaks(@TempDir Path folder) throws Exception {
    Programs.assume(
        Files.exists(Path.of("/proc/self/task")), "counting another process's threads needs Linux");
    IntStream.range(0, FILES).forEach(i -> site.text("/" + i + "/llms.txt", text(i)));
    try (Served served = Served.quickly(folder)) {
      assertThat(load(served, 2 * FILES, 1)).isEmpty();
      Usage before = settle(served, new Usage(Long.MAX_VALUE, Long.MAX_VALUE, 0));
      assertThat(load(served, REQUESTS, AT_ONCE)).isEmpty();
      Usage after = settle(served, before);
      System.out.println("Before the load: " + before + "; after it: " + after);
      // The JVM starts a few threads of its own under load, and the store keeps its tasks and
      // reports.
      assertThat(after.threads()).isLessThanOrEqualTo(before.threads() + 4);
      assertThat(after.sockets()).isLessThanOrEqualTo(before.sockets());
      assertThat(after.heapMegabytes()).isLessThanOrEqualTo(before.heapMegabytes() + 16);
    }
  }

  private static String text(int file) {
    return Site.FILE.replace("# Tide", "# Site-" + file + "-end");
  }

  /** What went wrong. */
  private List<String> load(Served served, int requests, int atOnce) {
    OkHttpClient client =
        new OkHttpClient.Builder()
            .readTimeout(Duration.ofMinutes(1))
            .connectionPool(new ConnectionPool(AT_ONCE, 60, SECONDS))
            .build();
    AtomicInteger next = new AtomicInteger();
    Queue<String> faults = new ConcurrentLinkedQueue<>();
    Workers.map(
        Collections.nCopies(atOnce, client),
        shared -> {
          for (int i = next.getAndIncrement(); i < requests; i = next.getAndIncrement()) {
            int kind = i % 7;
            try (okhttp3.Response answer =
                shared.newCall(request(served.url(), kind, i % FILES)).execute()) {
              Set<String> titles =
                  Pattern.compile("Site-(\\d+)-end")
                      .matcher(answer.body().string())
                      .results()
                      .map(match -> match.group(1))
                      .collect(toSet());
              if (answer.code() != (kind == 6 ? 400 : 200)
                  || !titles.equals(kind < 5 ? Set.of(Integer.toString(i % FILES)) : Set.of())) {
                faults.add(i + ": " + answer.code() + " " + titles);
              }
            } catch (IOException e) {
              faults.add(i + ": " + e);
            }
          }
          return faults;
        });
    client.connectionPool().evictAll();
    return List.copyOf(faults);
  }

  private okhttp3.Request request(String base, int kind, int file) {
    String url = site.url("/" + file + "/llms.txt");
    String path =
        List.of(
                "/api/validate?fresh=true&url=" + url,
                "/api/validate?url=" + url,
                "/api/validate?links=none",
                "/a2a",
                "/mcp",
                "/",
                "/api/validate?url=ftp://a")
            .get(kind);
    String body =
        switch (kind) {
          case 2 -> text(file);
          case 3 ->
              rpc(
                  "message/send",
                  "{'message': {'messageId': '1', 'role': 'user', 'parts': [{'text': '"
                      + url
                      + "'}]}}");
          case 4 ->
              rpc(
                  "tools/call",
                  "{'name': 'validate_llms_txt', 'arguments': {'url': '" + url + "'}}");
          default -> null;
        };
    return new okhttp3.Request.Builder()
        .url(base + path)
        .method(
            body == null ? "GET" : "POST",
            body == null ? null : RequestBody.create(body, MediaType.get("application/json")))
        .build();
  }

  private static String rpc(String method, String params) {
    return ("{'jsonrpc': '2.0', 'id': 1, 'method': '" + method + "', 'params': " + params + "}")
        .replace('\'', '"');
  }

  /** Waits for idle threads to end: ours after 5 s, the HTTP client's after a minute. */
  private static Usage settle(Served served, Usage goal) throws Exception {
    Site.pause(Duration.ofSeconds(7));
    Path process = Path.of("/proc/" + served.pid());
    for (Deadline deadline = Deadline.after(Duration.ofSeconds(90));
        !deadline.hasPassed() && count(process, "task") - 2 > goal.threads(); ) {
      Site.pause(Duration.ofSeconds(1));
    }
    String histogram =
        Programs.run(
                new ProcessBuilder(
                    Path.of(Programs.java()).resolveSibling("jcmd").toString(),
                    Long.toString(served.pid()),
                    "GC.class_histogram"))
            .output();
    return new Usage(
        count(process, "task"),
        count(process, "fd"),
        Long.parseLong(histogram.strip().replaceFirst("(?s).*\\s", "")) >> 20);
  }

  private static long count(Path process, String what) {
    return process.resolve(what).toFile().list().length;
  }
}
