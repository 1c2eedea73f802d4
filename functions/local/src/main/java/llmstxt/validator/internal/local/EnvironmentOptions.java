package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.address.Cidr;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.browser.Chromium;
import llmstxt.validator.internal.browser.Installation;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.fetch.Proxies;
import llmstxt.validator.internal.fetch.Resolver;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what may be fetched, by which way, and with which browser. */
final class EnvironmentOptions {
  @Option(
      names = "--allow-address",
      paramLabel = "IP|CIDR",
      description = "Also fetch this address, though it is not public. Repeatable.")
  private List<String> allowed = new ArrayList<>();

  @Option(
      names = "--chromium",
      paramLabel = "PATH|none",
      description =
          "The browser that confirms WebMCP tools. Default: the variable CHROMIUM, or else the"
              + " first on the PATH that starts.")
  private @Nullable String chromium;

  private @Nullable Network network;

  Environment environment(Console console) {
    network =
        Network.of(policy())
            .with(proxies(console))
            .withClient(Workers.once(() -> SystemTrust.client(console)));
    return Environment.local(network.policy()).with(network).with(browser(console));
  }

  private static Proxies proxies(Console console) {
    try {
      return Proxies.of(console.environment());
    } catch (IllegalArgumentException e) {
      throw new InvalidInputException("option-invalid", String.valueOf(e.getMessage()));
    }
  }

  private AddressPolicy policy() {
    try {
      return AddressPolicy.allowing(allowed.toArray(String[]::new));
    } catch (IllegalArgumentException e) {
      throw new InvalidInputException("option-invalid", "--allow-address: " + e.getMessage());
    }
  }

  private Browser browser(Console console) {
    if ("none".equals(chromium)) {
      return Browser.NONE;
    }
    List<Installation> found =
        Installation.find(chromium == null ? console.environment() : Map.of("CHROMIUM", chromium));
    if (found.isEmpty() && chromium != null) {
      throw new InvalidInputException(
          "option-invalid", "--chromium: " + Texts.quote(chromium) + " is not a program.");
    }
    return found.isEmpty() ? Browser.NONE : new Chromium(found.toArray(Installation[]::new));
  }

  /** What {@link #environment} gave, allowed also the hosts that the command line names. */
  Environment trusting(Environment environment, List<String> urls) {
    Network base = requireNonNull(network);
    Set<String> hosts = urls.stream().map(url -> Target.parse(url).url().host()).collect(toSet());
    List<Cidr> ranges =
        hosts.stream().flatMap(host -> addresses(host).stream()).map(Cidr::of).toList();
    return environment.with(base.with(base.policy().and(ranges)).withNamedHosts(hosts));
  }

  private static List<InetAddress> addresses(String name) {
    InetAddress literal = IpLiteral.parse(name);
    return literal != null
        ? List.of(literal)
        : Deadline.after(Limits.CONNECT_TIME)
            .await(Workers.start(() -> lookup(name)))
            .orElse(List.of());
  }

  private static List<InetAddress> lookup(String name) {
    try {
      return Resolver.SYSTEM.lookup(name);
    } catch (IOException e) {
      // The report will say so.
      return List.of();
    }
  }
}
