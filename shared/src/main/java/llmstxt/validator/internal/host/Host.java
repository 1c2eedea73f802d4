package llmstxt.validator.internal.host;

import java.time.InstantSource;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.gather.tools.Browser;
import llmstxt.validator.internal.store.MemoryStore;
import llmstxt.validator.internal.store.Store;

/**
 * A validator's surroundings. They come in from outside, so deployed code needs no test switch.
 *
 * @param beforeCrawl runs before any site is asked, and may throw to refuse the crawl
 */
public record Host(
    Network network, Store store, Browser browser, InstantSource clock, Runnable beforeCrawl) {
  /** An in-memory store, no browser and no limit on crawls. */
  public static Host local(AddressPolicy policy) {
    return new Host(
        Network.of(policy),
        new MemoryStore(InstantSource.system()),
        Browser.NONE,
        InstantSource.system(),
        () -> {});
  }

  public Host with(Network other) {
    return new Host(other, store, browser, clock, beforeCrawl);
  }

  public Host with(Store other) {
    return new Host(network, other, browser, clock, beforeCrawl);
  }

  public Host with(Browser other) {
    return new Host(network, store, other, clock, beforeCrawl);
  }

  public Host with(InstantSource other) {
    return new Host(network, store, browser, other, beforeCrawl);
  }
}
