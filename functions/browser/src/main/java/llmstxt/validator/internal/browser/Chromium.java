package llmstxt.validator.internal.browser;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.limits.Deadline;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Visits pages in a Chromium on this machine, with a new process for each. */
public final class Chromium implements Browser {
  private static final int AT_ONCE = 3;

  /** Kept back from a visit, for ending the browser. */
  private static final Duration CLEAN_UP_TIME = Duration.ofMillis(300);

  private final List<Installation> installations;
  private final Semaphore turns = new Semaphore(AT_ONCE, true);

  /** Each is tried in turn, until one starts and has WebMCP. */
  public Chromium(Installation... installations) {
    this.installations = List.of(installations);
  }

  @Override
  public Visit visit(HttpUrl url, Fetcher fetcher, Deadline deadline) {
    return inTurn(url, fetcher, deadline, null);
  }

  @Override
  public Visit visitAndRun(HttpUrl url, Fetcher fetcher, Deadline deadline, Consent consent) {
    return inTurn(url, fetcher, deadline, consent);
  }

  private Visit inTurn(HttpUrl url, Fetcher fetcher, Deadline deadline, @Nullable Consent consent) {
    try {
      if (!turns.tryAcquire(deadline.timeoutMillis(), MILLISECONDS)) {
        return Visit.of(Visit.Ending.LATE);
      }
      try {
        return inFirstThatWorks(
            url, fetcher, deadline.within(deadline.remaining().minus(CLEAN_UP_TIME)), consent);
      } finally {
        turns.release();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Visit.of(Visit.Ending.LATE);
    }
  }

  private Visit inFirstThatWorks(
      HttpUrl url, Fetcher fetcher, Deadline deadline, @Nullable Consent consent)
      throws InterruptedException {
    List<String> errors = new ArrayList<>();
    for (Installation installation : installations) {
      try {
        Visit visit = launch(installation, url, fetcher, deadline, consent);
        if (visit.ending() != Visit.Ending.UNSUPPORTED) {
          return visit;
        }
      } catch (IOException e) {
        errors.add(installation.executable() + ": " + e.getMessage());
      }
    }
    return errors.isEmpty()
        ? Visit.of(Visit.Ending.UNSUPPORTED)
        : new Visit(
            Visit.Ending.UNAVAILABLE, List.of(), errors, List.of(), List.of(), false, false);
  }

  /** Throws if the browser does not start. */
  private static Visit launch(
      Installation installation,
      HttpUrl url,
      Fetcher fetcher,
      Deadline deadline,
      @Nullable Consent consent)
      throws IOException, InterruptedException {
    try (GuardedProxy proxy = new GuardedProxy(fetcher);
        BrowserProcess browser = new BrowserProcess(installation)) {
      browser.awaitStart(deadline);
      Tab tab = new Tab(browser.devTools(), deadline, consent);
      Visit visit = tab.visit(url, proxy, false);
      // Minified or bundled code can hide from the static pass that it knows only the old spelling.
      return visit.ending() == Visit.Ending.LOADED
              && visit.tools().isEmpty()
              && !visit.usedApi()
              && tab.triedOldSpelling()
          ? combine(visit, new Tab(browser.devTools(), deadline, null).visit(url, proxy, true))
          : visit;
    } catch (TimeoutException e) {
      return Visit.of(Visit.Ending.LATE);
    }
  }

  /** That no tool came with the old spelling means something only if that load was whole. */
  private static Visit combine(Visit first, Visit withOldSpelling) {
    if (!withOldSpelling.tools().isEmpty()) {
      return new Visit(
          first.ending(),
          List.of(),
          first.failures(),
          first.blocked(),
          first.unloaded(),
          false,
          true);
    }
    List<String> unloaded =
        Stream.concat(first.unloaded().stream(), withOldSpelling.unloaded().stream())
            .distinct()
            .toList();
    return new Visit(
        withOldSpelling.ending(),
        List.of(),
        first.failures(),
        first.blocked(),
        unloaded,
        false,
        false);
  }
}
