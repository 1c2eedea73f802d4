package llmstxt.validator.internal.fetch;

import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.net.SocketFactory;
import llmstxt.validator.internal.limits.Workers;
import okhttp3.HttpUrl;

/**
 * Tells a link's failure from a closed network, by trying the same on a host that is known to work.
 * Each question is asked at most once in a check, and only after something has failed.
 */
final class NetworkControl {
  private final Network network;
  private final Lookups lookups;
  private final Map<Integer, Supplier<Boolean>> acceptsByPort;

  NetworkControl(Network network, Lookups lookups, SocketFactory guard) {
    this.network = network;
    this.lookups = lookups;
    acceptsByPort =
        network.controls().stream()
            .filter(url -> network.proxies().serverFor(url) == null)
            .collect(
                Collectors.toMap(HttpUrl::port, url -> Workers.once(() -> accepts(guard, url))));
  }

  boolean outsideNamesResolve() {
    return addresses().stream().anyMatch(network.policy()::allows);
  }

  /** Whether public names resolve to private addresses, as behind a DNS filter or a VPN client. */
  boolean outsideNamesGetPrivateAddresses() {
    return !addresses().isEmpty() && !outsideNamesResolve();
  }

  /**
   * A firewall may close any port, so a port that the control host does not listen on is never
   * known to be open.
   */
  boolean outsideAccepts(int port) {
    return acceptsByPort.getOrDefault(port, () -> false).get();
  }

  private List<InetAddress> addresses() {
    return lookups.knownAddresses(network.controls().get(0).host());
  }

  private static boolean accepts(SocketFactory guard, HttpUrl control) {
    try {
      guard.createSocket(control.host(), control.port()).close();
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
