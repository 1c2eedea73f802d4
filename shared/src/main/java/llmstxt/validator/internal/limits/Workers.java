package llmstxt.validator.internal.limits;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Function;
import java.util.function.Supplier;

/** Pools of daemon threads that shrink to nothing when idle. */
public final class Workers {
  private static final int IDLE_SECONDS = 5;

  /** For work that a deadline or a permit already bounds. */
  private static final ExecutorService SHARED = pool("worker", Integer.MAX_VALUE);

  private Workers() {}

  /** A pool that rejects work while all of its threads are busy. */
  public static ExecutorService pool(String name, int threads) {
    return new ThreadPoolExecutor(
        0,
        threads,
        IDLE_SECONDS,
        SECONDS,
        new SynchronousQueue<>(),
        work -> {
          Thread thread = new Thread(work, name);
          thread.setDaemon(true);
          return thread;
        });
  }

  public static <T> CompletableFuture<T> start(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, SHARED);
  }

  /** The work is done once, when its result is first wanted. */
  public static <T> Supplier<T> once(Supplier<T> work) {
    CompletableFuture<Boolean> wanted = new CompletableFuture<>();
    CompletableFuture<T> result = wanted.thenApply(go -> work.get());
    return () -> {
      wanted.complete(true);
      return result.join();
    };
  }

  public static void run(Runnable work) {
    SHARED.execute(work);
  }

  /**
   * Applies {@code work} to many inputs, {@code atOnce} at a time, and returns the results in their
   * order.
   */
  public static <A, B> List<B> map(List<A> inputs, int atOnce, Function<A, B> work) {
    Semaphore turns = new Semaphore(atOnce);
    List<CompletableFuture<B>> started = new ArrayList<>();
    for (A input : inputs) {
      turns.acquireUninterruptibly();
      started.add(
          start(() -> work.apply(input)).whenComplete((result, failure) -> turns.release()));
    }
    return started.stream().map(CompletableFuture::join).toList();
  }

  /** Applies {@code work} to a few inputs at once, and returns the results in their order. */
  public static <A, B> List<B> map(List<A> inputs, Function<A, B> work) {
    List<CompletableFuture<B>> started =
        inputs.stream().map(input -> start(() -> work.apply(input))).toList();
    return started.stream().map(CompletableFuture::join).toList();
  }
}
