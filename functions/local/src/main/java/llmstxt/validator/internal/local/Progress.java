package llmstxt.validator.internal.local;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.WatchedTransport;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Texts;

/** Says on standard error that a long run is still going. A short one prints nothing. */
final class Progress implements AutoCloseable {
  private static final Duration INTERVAL = Duration.ofSeconds(3);

  private final AtomicInteger requests = new AtomicInteger();
  private final CompletableFuture<Boolean> done = new CompletableFuture<>();

  Progress(Console console, String name) {
    Workers.run(
        () -> {
          for (int ticks = 1; Deadline.after(INTERVAL).await(done).isEmpty(); ticks++) {
            console.say(
                name
                    + ": "
                    + (requests.get() == 0
                        ? "still reading"
                        : Texts.count(requests.get(), "request"))
                    + " after "
                    + INTERVAL.toSeconds() * ticks
                    + " s");
          }
        });
  }

  /** The environment, with its requests counted. */
  Environment watch(Environment environment) {
    return environment.with(
        WatchedTransport.of(environment.transport(), url -> requests.incrementAndGet()));
  }

  @Override
  public void close() {
    done.complete(true);
  }
}
