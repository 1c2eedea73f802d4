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
import java.net.UnknownHostException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import javax.net.SocketFactory;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Texts;

/**
 * Keeps connections away from addresses that the policy forbids. The check that counts is made by
 * the socket as it connects, so no redirect, spelling or changing DNS answer gets around it.
 */
final class Guard extends SocketFactory {
  /** A look-up cannot be interrupted, so it runs on a thread that may be left behind. */
  private static final ExecutorService LOOKUPS = Workers.pool("dns", Limits.LOOKUPS_AT_ONCE);

  private final Network network;
  private final Deadline deadline;
  private final Map<String, Lookup> lookups = new ConcurrentHashMap<>();

  private record Lookup(Future<List<InetAddress>> answer, Deadline deadline) {}

  Guard(Network network, Deadline deadline) {
    this.network = network;
    this.deadline = deadline;
  }

  /** The host's allowed addresses, IPv4 first. A name is looked up once per validation. */
  List<InetAddress> resolve(String host) throws FetchException {
    InetAddress literal = IpLiteral.parse(host);
    List<InetAddress> allowed =
        (literal == null ? lookup(host) : List.of(literal))
            .stream()
                .filter(network.policy()::allows)
                .sorted(Comparator.comparing(address -> address instanceof Inet6Address))
                .toList();
    if (allowed.isEmpty()) {
      throw new FetchException(Failure.FORBIDDEN_ADDRESS);
    }
    return allowed;
  }

  private List<InetAddress> lookup(String host) throws FetchException {
    if (host.matches("[\\d.]+")) {
      // No address and no name. The HTTP client would hand it to the JDK, past our resolver.
      throw new FetchException(Failure.NO_SUCH_HOST);
    }
    try {
      Lookup lookup =
          lookups.computeIfAbsent(
              host,
              name ->
                  new Lookup(
                      LOOKUPS.submit(() -> network.resolver().lookup(name)),
                      deadline.within(Limits.CONNECT_TIME)));
      return lookup
          .deadline()
          .await(lookup.answer())
          .orElseThrow(() -> new FetchException(Failure.DNS_FAILED));
    } catch (RejectedExecutionException e) {
      throw new FetchException(Failure.DNS_FAILED);
    } catch (CompletionException e) {
      // The JDK tells "no such name" from "no answer" only in the C library's words. A name that
      // is not public says what it is even where it does not resolve.
      boolean passing =
          !(e.getCause() instanceof UnknownHostException)
              || Texts.lower(String.valueOf(e.getMessage()))
                  .replace(host, "")
                  .matches("(?s).*(temporary|try again|non-?recoverable).*");
      throw new FetchException(
          passing
              ? Failure.DNS_FAILED
              : Urls.isLocal(host) ? Failure.FORBIDDEN_ADDRESS : Failure.NO_SUCH_HOST);
    }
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
          boolean refused =
              to.getAddress() instanceof Inet4Address
                  && String.valueOf(e.getMessage()).contains("refused");
          throw refused ? new FetchException(Failure.REFUSED) : e;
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
