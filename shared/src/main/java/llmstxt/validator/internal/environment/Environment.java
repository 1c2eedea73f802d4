package llmstxt.validator.internal.environment;

import java.time.InstantSource;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.fetch.HostQuota;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.fetch.Transport;
import llmstxt.validator.internal.limits.MonotonicClock;
import llmstxt.validator.internal.store.MemoryStore;
import llmstxt.validator.internal.store.Store;
import org.jspecify.annotations.Nullable;

/**
 * What a validator runs in. It comes in from outside, so deployed code needs no test switch.
 *
 * @param clock tells the date, for reports and for what is stored
 * @param monotonic measures a check's time and its pauses
 * @param keepsChecks false for a run that ends with its report, and has no use for storing it
 * @param beforeCrawl runs before any site is asked, and may throw to refuse the crawl
 */
public record Environment(
    Transport.Opener transport,
    HostQuota quota,
    Store store,
    Browser browser,
    InstantSource clock,
    MonotonicClock monotonic,
    Runnable beforeCrawl,
    @Nullable Consent consent,
    boolean keepsChecks) {
  /** The network, an in-memory store, no browser and no quota. */
  public static Environment local(AddressPolicy policy) {
    return new Environment(
        Network.of(policy),
        HostQuota.UNLIMITED,
        new MemoryStore(InstantSource.system()),
        Browser.NONE,
        InstantSource.system(),
        MonotonicClock.SYSTEM,
        () -> {},
        null,
        true);
  }

  public Environment with(Transport.Opener other) {
    return new Environment(
        other, quota, store, browser, clock, monotonic, beforeCrawl, consent, keepsChecks);
  }

  public Environment with(Store other) {
    return new Environment(
        transport, quota, other, browser, clock, monotonic, beforeCrawl, consent, keepsChecks);
  }

  public Environment with(Browser other) {
    return new Environment(
        transport, quota, store, other, clock, monotonic, beforeCrawl, consent, keepsChecks);
  }

  public Environment with(InstantSource other) {
    return new Environment(
        transport, quota, store, browser, other, monotonic, beforeCrawl, consent, keepsChecks);
  }

  public Environment with(MonotonicClock other) {
    return new Environment(
        transport, quota, store, browser, clock, other, beforeCrawl, consent, keepsChecks);
  }

  public Environment runningWith(Consent given) {
    return new Environment(
        transport, quota, store, browser, clock, monotonic, beforeCrawl, given, keepsChecks);
  }

  public Environment keepingNothing() {
    return new Environment(
        transport, quota, store, browser, clock, monotonic, beforeCrawl, consent, false);
  }

  /** For a service, which never runs a site's tools. */
  public Environment limitedBy(HostQuota perHost, Runnable perCrawl) {
    return new Environment(
        transport, perHost, store, browser, clock, monotonic, perCrawl, null, keepsChecks);
  }
}
