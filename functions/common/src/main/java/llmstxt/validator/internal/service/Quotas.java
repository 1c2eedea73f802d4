package llmstxt.validator.internal.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.Inet6Address;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HexFormat;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.fetch.HostQuota;
import llmstxt.validator.internal.http.GatewayRequest;
import llmstxt.validator.internal.store.MemoryStore;
import llmstxt.validator.internal.store.Store;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** Counts callers' checks, hosts' requests and the day's crawls, in fixed windows of time. */
public final class Quotas implements HostQuota {
  private static final Duration HOUR = Duration.ofHours(1);
  private static final Duration DAY = Duration.ofDays(1);

  /** A draft that is only parsed is cheap, and an editor sends many. */
  private static final int OFFLINE_FACTOR = 10;

  private static final int WATCHES_PER_CALLER = 10;

  private final Store store;
  private final Store fallback;
  private final InstantSource clock;
  private final Settings settings;

  /**
   * A limit of 0 is none.
   *
   * @param originSecret what CloudFront adds to the requests that it forwards, or ""
   */
  public record Settings(
      long checksPerCallerPerHour,
      long requestsPerHostPerHour,
      long crawlsPerDay,
      String originSecret) {
    public static final Settings NONE = new Settings(0, 0, 0, "");
  }

  public Quotas(Store store, InstantSource clock, Settings settings) {
    this.store = store;
    this.clock = clock;
    this.settings = settings;
    fallback = new MemoryStore(clock);
  }

  void admit(GatewayRequest request, boolean isOffline) {
    long limit = settings.checksPerCallerPerHour() * (isOffline ? OFFLINE_FACTOR : 1);
    if (limit > 0
        && !add(
            store.insisting(),
            (isOffline ? "drafts/" : "caller/")
                + Texts.digest(settings.originSecret() + caller(request)),
            1,
            limit,
            HOUR)) {
      throw new LimitReached(
          "caller-limit",
          "Your address has had its " + Texts.count(limit, "check") + " for this hour.",
          left(HOUR));
    }
  }

  public void admitWatch(GatewayRequest request) {
    if (settings.checksPerCallerPerHour() > 0
        && !add(
            store.insisting(),
            "watches/" + Texts.digest(settings.originSecret() + caller(request)),
            1,
            WATCHES_PER_CALLER,
            DAY)) {
      throw new LimitReached(
          "caller-limit",
          "Your address has made its " + WATCHES_PER_CALLER + " watches for today.",
          left(DAY));
    }
  }

  /**
   * A day's count starts at the number of sites that were checked the day before, so one that ends
   * frees its place.
   */
  public void admitWatchedSite(long most) {
    if (!add(store.insisting(), "watched", 1, most, DAY)) {
      throw new LimitReached(
          "watch-limit",
          "This service watches as many sites as it may. A scheduled workflow can watch yours.",
          left(DAY));
    }
  }

  /** Counts a site that is watched today towards tomorrow. */
  public void noteWatchedSite() {
    add(store.insisting(), "watched", 1, Integer.MAX_VALUE, DAY, 1);
  }

  void admitCrawl() {
    if (settings.crawlsPerDay() > 0
        && !add(store.insisting(), "crawls", 1, settings.crawlsPerDay(), DAY)) {
      throw new LimitReached(
          "daily-limit",
          "This service has made all of its checks for today. The command line has no such limit.",
          left(DAY));
    }
  }

  /** A domain's subdomains share one allowance, since a wildcard gives any number of them. */
  @Override
  public boolean take(String host, int wanted) {
    if (settings.requestsPerHostPerHour() == 0) {
      return true;
    }
    String domain =
        requireNonNullElse(
            new HttpUrl.Builder().scheme("https").host(host).build().topPrivateDomain(), host);
    // A check takes many of these, so they cannot wait for a sick store.
    return add(store, "host/" + domain, wanted, settings.requestsPerHostPerHour(), HOUR);
  }

  LimitReached hostLimit() {
    return new LimitReached(
        "host-limit",
        "That site has had all the requests that this service sends to one site in an hour.",
        left(HOUR));
  }

  /** The viewer's address is believed only from CloudFront, which proves itself by the secret. */
  private String caller(GatewayRequest request) {
    String viewer = request.header("cloudfront-viewer-address");
    boolean isForwarded =
        !settings.originSecret().isEmpty()
            && viewer.contains(":")
            && MessageDigest.isEqual(
                request.header("x-origin-secret").getBytes(UTF_8),
                settings.originSecret().getBytes(UTF_8));
    String text =
        isForwarded
            ? viewer.substring(0, viewer.lastIndexOf(':')).replaceAll("[\\[\\]]", "")
            : request.sourceIp();
    // One subscriber has a whole /64.
    return IpLiteral.parse(text) instanceof Inet6Address address
        ? HexFormat.of().formatHex(address.getAddress(), 0, 8)
        : text;
  }

  /** While the shared store is down, each instance keeps its own count. */
  private boolean add(Store shared, String name, int amount, long limit, Duration window) {
    return add(shared, name, amount, limit, window, 0);
  }

  private boolean add(
      Store shared, String name, int amount, long limit, Duration window, int ahead) {
    long number = clock.instant().getEpochSecond() / window.toSeconds() + ahead;
    String key = "count/" + name + "/" + number;
    Instant expires = Instant.ofEpochSecond((number + 1) * window.toSeconds());
    try {
      return shared.add(key, amount, limit, expires);
    } catch (Store.Unavailable e) {
      return fallback.add(key, amount, limit, expires);
    }
  }

  private Duration left(Duration window) {
    return window.minusSeconds(clock.instant().getEpochSecond() % window.toSeconds());
  }
}
