package llmstxt.validator.testkit;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.InterruptedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A clock on which work takes no time. It moves when it is told to, and it skips to the end of a
 * wait once no thread of this JVM has anything else to do.
 */
public final class TestClock implements InstantSource {
  private static final Instant START = Instant.parse("2026-12-25T10:00:00Z");

  /** How often the threads are looked at, and how often a waiting one reads its clock. */
  private static final int LOOK_MILLIS = 2;

  private static final int POLL_MILLIS = 10;

  /**
   * A thread that was just woken, or is in a system call, looks idle. So a skip needs several idle
   * looks in a row, and the more time it would take from the check, the more of them.
   */
  private static final Duration SKIP_PER_LOOK = Duration.ofMillis(50);

  private static final int FEWEST_LOOKS = 5;
  private static final int MOST_LOOKS = 120;

  private static final Map<Long, Wait> WAITS_BY_THREAD = new ConcurrentHashMap<>();

  private record Wait(TestClock clock, long end) {}

  private final AtomicLong nanos = new AtomicLong();
  private final boolean skips;

  static {
    new Timer("test-clock", true).schedule(new Skipper(), 0, LOOK_MILLIS);
  }

  public TestClock() {
    this(true);
  }

  private TestClock(boolean skips) {
    this.skips = skips;
  }

  /** One that never skips, for waiting on another process, whose work this JVM cannot see. */
  public static TestClock manual() {
    return new TestClock(false);
  }

  @Override
  public Instant instant() {
    return START.plusNanos(nanoTime());
  }

  public long nanoTime() {
    return nanos.get();
  }

  public void advance(Duration time) {
    nanos.addAndGet(time.toNanos());
  }

  /** A timed {@link Future#get} on this clock. */
  public <T> T get(Future<T> future, Duration time)
      throws InterruptedException, ExecutionException, TimeoutException {
    long end = nanoTime() + time.toNanos();
    WAITS_BY_THREAD.put(Thread.currentThread().getId(), new Wait(this, end));
    try {
      while (nanoTime() < end) {
        try {
          return future.get(POLL_MILLIS, MILLISECONDS);
        } catch (TimeoutException e) {
          // The clock may have moved.
        }
      }
      return future.get(0, MILLISECONDS);
    } finally {
      WAITS_BY_THREAD.remove(Thread.currentThread().getId());
    }
  }

  /** Waits for an answer that takes {@code time}, as a socket with this time-out would. */
  public void answerAfter(Duration time, Duration timeout) throws InterruptedIOException {
    try {
      get(new CompletableFuture<>(), Collections.min(List.of(time, timeout)));
    } catch (TimeoutException e) {
      if (time.compareTo(timeout) >= 0) {
        throw new SocketTimeoutException();
      }
    } catch (InterruptedException | ExecutionException e) {
      throw new InterruptedIOException();
    }
  }

  /** Moves each clock to the end of its first wait, when the JVM has been idle for long enough. */
  private static final class Skipper extends TimerTask {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Map<Wait, Integer> idleLooks = new HashMap<>();

    @Override
    public void run() {
      if (WAITS_BY_THREAD.isEmpty() || !isIdle()) {
        idleLooks.clear();
        return;
      }
      Map<TestClock, Long> firstEnds = new HashMap<>();
      WAITS_BY_THREAD.values().stream()
          .filter(wait -> wait.clock.skips)
          .forEach(wait -> firstEnds.merge(wait.clock, wait.end, Math::min));
      firstEnds.forEach(
          (clock, end) -> {
            long needed = FEWEST_LOOKS + (end - clock.nanoTime()) / SKIP_PER_LOOK.toNanos();
            if (idleLooks.merge(new Wait(clock, end), 1, Integer::sum)
                >= Math.min(needed, MOST_LOOKS)) {
              clock.nanos.accumulateAndGet(end, Math::max);
            }
          });
    }

    /** A thread that waits for a socket is runnable too, but in native code. */
    private boolean isIdle() {
      Thread[] all = new Thread[2 * Thread.activeCount()];
      return Arrays.stream(all, 0, Thread.enumerate(all))
          .filter(thread -> thread.getState() == Thread.State.RUNNABLE)
          .map(Thread::getId)
          .filter(id -> id != Thread.currentThread().getId() && !WAITS_BY_THREAD.containsKey(id))
          .map(threads::getThreadInfo)
          .allMatch(thread -> thread != null && thread.isInNative());
    }
  }
}
