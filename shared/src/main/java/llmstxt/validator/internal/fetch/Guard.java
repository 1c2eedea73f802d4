package llmstxt.validator.internal.fetch;

import java.io.IOException;
import java.net.ConnectException;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketException;
import java.util.Comparator;
import java.util.List;
import javax.net.SocketFactory;
import llmstxt.validator.internal.address.Cidr;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;

/**
 * Keeps connections away from addresses that the policy forbids. The check that counts is made by
 * the socket as it connects, so no redirect, spelling or changing DNS answer gets around it.
 */
final class Guard extends SocketFactory {
  /** Tunnels and split DNS give public names addresses in this range. */
  private static final Cidr SHARED_SPACE = Cidr.parse("100.64.0.0/10");

  private final Network network;
  private final Deadline deadline;
  private final Lookups lookups;
  private final Lookups secondLookups;
  private final NetworkControl control;

  Guard(Network network, Deadline deadline) {
    this.network = network;
    this.deadline = deadline;
    lookups = new Lookups(network.resolver(), deadline);
    secondLookups = new Lookups(network.resolver(), deadline);
    control = new NetworkControl(network, lookups, this);
  }

  /** Fails if nothing may be asked of this host, by any route. */
  void admit(String host) throws FetchException {
    if (network.proxies().isEmpty() || !lookups.knownAddresses(host).isEmpty()) {
      resolve(host);
    } else {
      vetForProxy(host);
    }
  }

  /** The host's allowed addresses, IPv4 first. They stay the same throughout a check. */
  List<InetAddress> resolve(String host) throws FetchException {
    requireWellFormed(host);
    List<InetAddress> found = lookups.addresses(host);
    if (found.isEmpty()) {
      found = lookUpAgain(host);
    }
    List<InetAddress> allowed =
        found.stream()
            .filter(network.policy()::allows)
            .sorted(Comparator.comparing(address -> address instanceof Inet6Address))
            .toList();
    if (allowed.isEmpty()) {
      throw forbidden(host, found);
    }
    return allowed;
  }

  /**
   * Fails if a proxy must not be asked for this host, and says whether its answers may be read. The
   * proxy chooses among the host's addresses, so all of them must be allowed.
   */
  boolean vetForProxy(String host) throws FetchException {
    requireWellFormed(host);
    if (network.namedHosts().contains(host)) {
      return true;
    }
    List<InetAddress> found = lookups.knownAddresses(host);
    if (!found.stream().allMatch(network.policy()::allows)) {
      throw forbidden(host, found);
    }
    // The proxy would complete a name without a dot with its own network's domain.
    if (found.isEmpty() && (Urls.isLocal(host) || !host.matches(".+\\..+"))) {
      throw new FetchException(Failure.FORBIDDEN_ADDRESS);
    }
    return !found.isEmpty();
  }

  /** Whether the host means this machine, which a proxy would take for its own. */
  boolean isThisMachine(String host) {
    return host.matches("(?:.*\\.)?localhost\\.?")
        || lookups.knownAddresses(host).stream()
            .anyMatch(address -> address.isLoopbackAddress() || address.isAnyLocalAddress());
  }

  /** Whether this server's refusal of a connection is its own, and not a firewall's on our side. */
  boolean believesRefusal(String host, int port) {
    return Urls.isLocal(host) || control.outsideAccepts(port);
  }

  private static void requireWellFormed(String host) throws FetchException {
    if (host.matches("[\\d.]+") && IpLiteral.parse(host) == null) {
      // No address and no name. The HTTP client would hand it to the JDK, past our resolver.
      throw new FetchException(Failure.NO_SUCH_HOST);
    }
  }

  /**
   * The JDK tells "no such name" from "no answer" only in words, which differ with the system and
   * its language. So a name is missing only if it fails both before and after a host that is known
   * to exist resolves.
   */
  private List<InetAddress> lookUpAgain(String host) throws FetchException {
    if (Urls.isLocal(host)) {
      throw new FetchException(Failure.FORBIDDEN_ADDRESS);
    }
    if (!control.outsideNamesResolve()) {
      throw new FetchException(Failure.DNS_FAILED);
    }
    List<InetAddress> found = secondLookups.addresses(host);
    if (found.isEmpty()) {
      throw new FetchException(Failure.NO_SUCH_HOST);
    }
    return found;
  }

  private FetchException forbidden(String host, List<InetAddress> found) {
    boolean mayBePublicElsewhere =
        !Urls.isLocal(host)
            && (found.stream().allMatch(SHARED_SPACE::contains)
                || control.outsideNamesGetPrivateAddresses());
    return new FetchException(
        mayBePublicElsewhere ? Failure.PRIVATE_HERE : Failure.FORBIDDEN_ADDRESS);
  }

  @Override
  public Socket createSocket() {
    return new Socket(java.net.Proxy.NO_PROXY) {
      @Override
      public void connect(SocketAddress endpoint, int timeout) throws IOException {
        if (!(endpoint instanceof InetSocketAddress to)
            || to.isUnresolved()
            || !network.policy().allows(to.getAddress())) {
          throw new FetchException(Failure.FORBIDDEN_ADDRESS);
        }
        try {
          super.connect(endpoint, timeout);
          // This bounds the TLS handshake. The HTTP client lifts it for the exchange.
          setSoTimeout((int) Limits.CONNECT_TIME.toMillis());
        } catch (ConnectException e) {
          // Hosts that have IPv4 too often leave their IPv6 address unserved.
          throw to.getAddress() instanceof Inet4Address ? new FetchException(Failure.REFUSED) : e;
        }
      }
    };
  }

  @Override
  public Socket createSocket(String host, int port) throws IOException {
    IOException failure = new FetchException(Failure.CONNECTION_FAILED);
    for (InetAddress address : resolve(host)) {
      try {
        return createSocket(address, port);
      } catch (IOException e) {
        failure = e;
      }
    }
    throw failure;
  }

  @Override
  public Socket createSocket(InetAddress address, int port) throws IOException {
    Socket socket = createSocket();
    try {
      socket.connect(
          new InetSocketAddress(address, port),
          deadline.within(Limits.CONNECT_TIME).timeoutMillis());
      socket.setSoTimeout(deadline.timeoutMillis());
      return socket;
    } catch (IOException e) {
      socket.close();
      throw e;
    }
  }

  @Override
  public Socket createSocket(String host, int port, InetAddress local, int localPort)
      throws IOException {
    throw new SocketException("No local address may be chosen");
  }

  @Override
  public Socket createSocket(InetAddress address, int port, InetAddress local, int localPort)
      throws IOException {
    throw new SocketException("No local address may be chosen");
  }
}
