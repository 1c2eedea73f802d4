package llmstxt.validator.internal.watch;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Report;

/** Works the queue off. All state is in the table, so a message may come twice, or never. */
final class WatchWorker {
  /** It leaves the function time to read robots.txt, and to store the result. */
  private static final Options CHECK =
      Options.DEFAULTS.fresh(true).fullDetail(true).time(Duration.ofSeconds(19));

  private static final Options ROBOTS = Options.DEFAULTS.time(Duration.ofSeconds(3));

  private final Service service;
  private final WatchTable table;
  private final WatchedSites sites;
  private final WatchQueue queue;

  WatchWorker(Service service, WatchTable table, WatchQueue queue) {
    this.service = service;
    this.table = table;
    this.queue = queue;
    sites = new WatchedSites(table, service.clock());
  }

  static String check(String site) {
    return Json.object().put("check", site).toString();
  }

  /** An exception leaves the message in the queue. */
  void take(JsonNode message) {
    if (message.has("sweep")) {
      sweep(message.path("sweep").asText());
    } else {
      checkIfDue(message.required("check").asText());
    }
  }

  private void sweep(String after) {
    WatchTable.Part part = table.due(after, service.clock().instant());
    part.due().forEach(site -> queue.send(check(site), Duration.ZERO));
    if (!part.last().isEmpty()) {
      queue.send(Json.object().put("sweep", part.last()).toString(), Duration.ZERO);
    }
  }

  private void checkIfDue(String id) {
    WatchedSite claimed =
        sites.update(id, site -> site.claim(service.clock().instant())).orElse(null);
    if (claimed == null) {
      return;
    }
    if (claimed.isFirstCheckOfDay()) {
      service.quotas().noteWatchedSite();
    }
    Validator validator = service.unattended();
    Predicate<WatchedSite> note;
    try {
      if (validator.isWelcome(claimed.url, ROBOTS)) {
        Report report = validator.validate(claimed.url, CHECK);
        note = site -> site.note(report, service.clock().instant());
      } else {
        note = site -> site.pause(service.clock().instant());
      }
    } catch (InvalidInputException e) {
      note =
          site ->
              site.undecided(
                  "The site's address is no longer public.",
                  Map.of(),
                  null,
                  service.clock().instant());
    }
    store(id, claimed, note);
  }

  /**
   * {@code note} says whether a second check is to follow. It is not run if another worker has
   * taken over.
   */
  private void store(String id, WatchedSite claimed, Predicate<WatchedSite> note) {
    AtomicBoolean needsAnother = new AtomicBoolean();
    sites.update(
        id,
        site -> {
          boolean isOurs = site.due == claimed.due;
          needsAnother.set(isOurs && note.test(site));
          return isOurs;
        });
    if (needsAnother.get()) {
      queue.send(check(id), WatchedSite.SECOND_CHECK);
    }
  }
}
