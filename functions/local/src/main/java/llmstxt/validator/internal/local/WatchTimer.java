package llmstxt.validator.internal.local;

import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import llmstxt.validator.internal.http.RequestLog;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.watch.WatchHandler;
import llmstxt.validator.internal.watch.WatchTable;

/**
 * Stands in for the queue and the schedule of a deployment. Watches last as long as the process.
 */
final class WatchTimer {
  private static final int MOST_SITES = 1000;
  private static final Duration SWEEP_EVERY = Duration.ofHours(1);

  private final Timer timer = new Timer("watches", true);
  private final Service service;
  private final WatchHandler handler;

  WatchTimer(Service service, String publicUrl) {
    this.service = service;
    handler =
        new WatchHandler(
            service,
            WatchTable.inMemory(),
            (message, delay) -> timer.schedule(delivery(message), delay.toMillis()),
            MOST_SITES,
            publicUrl);
    timer.schedule(delivery(WatchHandler.SWEEP), SWEEP_EVERY.toMillis(), SWEEP_EVERY.toMillis());
  }

  WatchHandler handler() {
    return handler;
  }

  private TimerTask delivery(String message) {
    return new TimerTask() {
      @Override
      public void run() {
        try {
          handler.takeOtherEvent(Json.parse(message));
        } catch (RuntimeException e) {
          // It would end the timer. The next sweep tries again.
          service.log().accept(RequestLog.fault("watch-failed", e.getClass().getName()));
        }
      }
    };
  }
}
