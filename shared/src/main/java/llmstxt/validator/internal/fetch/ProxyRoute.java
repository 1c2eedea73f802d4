package llmstxt.validator.internal.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Set;
import javax.net.SocketFactory;
import javax.net.ssl.SSLException;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.address.Cidr;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;

/** The way through one proxy. It checks no destination: the {@link Guard} has done that. */
final class ProxyRoute {
  private static final String AUTHORIZATION = "Proxy-Authorization";

  /** Statuses that come from the proxy itself, not from the site. */
  private static final Set<Integer> OWN_STATUSES = Set.of(407, 502, 503, 504);

  private final Proxies.Server server;
  private final List<InetAddress> addresses;
  private final Deadline deadline;

  /** It lets through the proxy's addresses, which the check's own guard need not. */
  private final SocketFactory sockets;

  ProxyRoute(Proxies.Server server, Network network, Deadline deadline) {
    this.server = server;
    this.deadline = deadline;
    addresses = new Lookups(network.resolver(), deadline).knownAddresses(server.host());
    sockets =
        new Guard(
            network
                .with(new AddressPolicy(addresses.stream().map(Cidr::of).toList()))
                .with((Resolver) host -> addresses()),
            deadline);
  }

  private List<InetAddress> addresses() throws UnknownHostException {
    if (addresses.isEmpty()) {
      throw new UnknownHostException(server.host());
    }
    return addresses;
  }

  /** The client, with every request sent to the proxy. */
  OkHttpClient client(OkHttpClient direct) {
    return direct
        .newBuilder()
        .proxy(
            new Proxy(
                Proxy.Type.HTTP, InetSocketAddress.createUnresolved(server.host(), server.port())))
        .socketFactory(sockets)
        .dns(host -> addresses())
        // A 407 from inside the tunnel is the site's, which must not get the password.
        .proxyAuthenticator(
            (route, response) ->
                response.request().method().equals("CONNECT")
                        && response.request().header(AUTHORIZATION) == null
                        && server.authorization() != null
                    ? authorized(response.request())
                    : null)
        .addInterceptor(this::intercept)
        .build();
  }

  private okhttp3.Request authorized(okhttp3.Request request) {
    String authorization = server.authorization();
    return authorization == null
        ? request
        : request.newBuilder().header(AUTHORIZATION, authorization).build();
  }

  /** Until the site is heard from, in TLS or in an answer, any failure may be the proxy's. */
  private okhttp3.Response intercept(Interceptor.Chain chain) throws IOException {
    okhttp3.Request request = chain.request();
    okhttp3.Response response;
    try {
      response = chain.proceed(request.isHttps() ? request : authorized(request));
    } catch (SSLException e) {
      throw e;
    } catch (IOException e) {
      throw new FetchException(Failure.PROXY_FAILED);
    }
    if (!request.isHttps() && isProxysOwn(response)) {
      response.close();
      throw new FetchException(Failure.PROXY_FAILED);
    }
    return response;
  }

  /** Proxy-Status is RFC 9209. A 503 that asks for a wait is a rate limiter's, and is heeded. */
  private static boolean isProxysOwn(okhttp3.Response response) {
    return response.header("X-Squid-Error") != null
        || requireNonNullElse(response.header("Proxy-Status"), "").contains("error=")
        || (OWN_STATUSES.contains(response.code())
            && (response.code() != 503 || RetryHints.of(response).isEmpty()));
  }

  /** A CONNECT tunnel for the browser. The HTTP client does not hand its own out. */
  Socket tunnel(HttpUrl to) throws IOException {
    String target = (to.host().contains(":") ? "[" + to.host() + "]" : to.host()) + ":" + to.port();
    String request =
        ("CONNECT " + target + " HTTP/1.1\r\nHost: " + target + "\r\n")
            + (server.authorization() == null
                ? ""
                : AUTHORIZATION + ": " + server.authorization() + "\r\n")
            + "\r\n";
    Socket socket = null;
    try {
      socket = sockets.createSocket(server.host(), server.port());
      socket.setSoTimeout(deadline.within(Limits.REQUEST_TIME).timeoutMillis());
      socket.getOutputStream().write(request.getBytes(ISO_8859_1));
      if (!readHead(socket.getInputStream()).matches("(?s)HTTP/1\\.[01] 2\\d\\d\\b.*")) {
        throw new IOException("The proxy refused the tunnel");
      }
      socket.setSoTimeout(deadline.timeoutMillis());
      return socket;
    } catch (IOException e) {
      if (socket != null) {
        socket.close();
      }
      throw new FetchException(Failure.PROXY_FAILED);
    }
  }

  /** Byte by byte, since what follows the head belongs to the browser. */
  private static String readHead(InputStream in) throws IOException {
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n", Math.max(0, head.length() - 4)) < 0) {
      int next = in.read();
      if (next < 0 || head.length() > Limits.GLIMPSE_BYTES) {
        throw new EOFException();
      }
      head.append((char) next);
    }
    return head.toString();
  }
}
