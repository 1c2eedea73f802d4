package llmstxt.validator.internal.watch;

import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.Options;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.http.GatewayRequest;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/**
 * Makes, reads and stops watches. A watch's id is its site's id and a part that cannot be guessed.
 */
final class Watches {
  private static final int WATCHES_PER_SITE = 200;
  private static final int SITE_ID_LENGTH = 20;
  private static final Options BRIEFLY = Options.DEFAULTS.time(Duration.ofSeconds(3));

  private final Service service;
  private final WatchedSites sites;
  private final WatchQueue queue;
  private final long mostSites;

  /** A new watch, and the secret that stops it. */
  record Made(String id, String secret) {}

  Watches(Service service, WatchedSites sites, WatchQueue queue, long mostSites) {
    this.service = service;
    this.sites = sites;
    this.queue = queue;
    this.mostSites = mostSites;
  }

  Made make(GatewayRequest request, String given) {
    HttpUrl url = Target.parse(given).url();
    if (url.encodedQuery() != null) {
      throw new InvalidInputException(
          "url-has-query",
          "An address with a query cannot be watched: it may hold a secret, and a watch's page"
              + " shows it.");
    }
    String address = url.toString().replaceFirst("(?<=/)llms\\.txt$", "");
    service.quotas().admitWatch(request);
    service.unattended().admit(address, BRIEFLY);
    String siteId = Texts.digest(address).substring(0, SITE_ID_LENGTH);
    if (sites.get(siteId).watches.isEmpty()) {
      service.quotas().admitWatchedSite(mostSites);
    }
    String own = random();
    String secret = random();
    long now = service.clock().instant().getEpochSecond();
    WatchedSite stored =
        sites
            .update(
                siteId,
                site -> {
                  site.url = address;
                  site.since = site.since == 0 ? now : site.since;
                  site.watches.put(own, new WatchedSite.Watch(Texts.digest(secret), now));
                  return site.watches.size() <= WATCHES_PER_SITE;
                })
            .orElseThrow(
                () ->
                    new InvalidInputException(
                        "site-watches-full",
                        "That site has "
                            + WATCHES_PER_SITE
                            + " watches, which is all that one may have."));
    if (stored.due <= now) {
      queue.send(WatchWorker.check(siteId), Duration.ZERO);
    }
    return new Made(siteId + own, secret);
  }

  /** Reading a watch keeps it going. */
  Optional<WatchedSite> read(String id) {
    String own = id.substring(SITE_ID_LENGTH);
    WatchedSite site = sites.get(id.substring(0, SITE_ID_LENGTH));
    WatchedSite.Watch watch = site.watches.get(own);
    long now = service.clock().instant().getEpochSecond();
    if (watch != null && now - watch.readAt() >= Duration.ofDays(1).toSeconds()) {
      sites.update(
          id.substring(0, SITE_ID_LENGTH),
          stored -> stored.watches.replace(own, new WatchedSite.Watch(watch.stop(), now)) != null);
    }
    return watch == null ? Optional.empty() : Optional.of(site);
  }

  boolean stop(String id, String secret) {
    return sites
        .update(
            id.substring(0, SITE_ID_LENGTH),
            site -> {
              WatchedSite.Watch watch = site.watches.remove(id.substring(SITE_ID_LENGTH));
              return watch != null && watch.stop().equals(Texts.digest(secret));
            })
        .isPresent();
  }

  private static String random() {
    return UUID.randomUUID().toString().replace("-", "");
  }
}
