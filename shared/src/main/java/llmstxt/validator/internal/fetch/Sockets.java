package llmstxt.validator.internal.fetch;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/** The one transport that opens sockets. Each of them is the {@link Guard}'s. */
final class Sockets implements Transport {
  private final Guard guard;
  private final Network network;
  private final Deadline overall;
  private final Map<Proxies.Server, ProxyRoute> routes = new ConcurrentHashMap<>();
  private final Map<ProxyRoute, OkHttpClient> proxyClients = new ConcurrentHashMap<>();
  private final ConnectionPool pool =
      new ConnectionPool(Limits.REQUESTS_AT_ONCE, Limits.VALIDATION_TIME.toSeconds(), SECONDS);
  private @Nullable OkHttpClient client;
  private final Set<okhttp3.Call> calls = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  Sockets(Network network, Deadline deadline) {
    guard = new Guard(network, deadline);
    this.network = network;
    overall = deadline;
  }

  private synchronized OkHttpClient client() {
    if (client == null) {
      client =
          network
              .client()
              .get()
              .newBuilder()
              .proxy(java.net.Proxy.NO_PROXY)
              .socketFactory(guard)
              .dns(this::lookup)
              .connectionPool(pool)
              .connectTimeout(Limits.CONNECT_TIME)
              .readTimeout(Duration.ZERO)
              .followRedirects(false)
              .addNetworkInterceptor(chain -> RetryHints.hide(chain.proceed(chain.request())))
              .build();
    }
    return client;
  }

  private List<InetAddress> lookup(String host) throws UnknownHostException {
    try {
      return guard.resolve(host);
    } catch (FetchException e) {
      throw (UnknownHostException) new UnknownHostException(host).initCause(e);
    }
  }

  @Override
  public void admit(String host) throws FetchException {
    guard.admit(host);
  }

  @Override
  public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
      throws IOException {
    HttpUrl url = request.url();
    ProxyRoute proxy = route(url, request.tag(Request.Use.class) == Request.Use.VERDICT_ONLY);
    boolean hasOnlyIpv6 = proxy == null && guard.resolve(url.host()).get(0) instanceof Inet6Address;
    okhttp3.Call call =
        (proxy == null ? client() : proxyClients.computeIfAbsent(proxy, by -> by.client(client())))
            .newCall(request);
    call.timeout().timeout(deadline.timeoutMillis(), MILLISECONDS);
    calls.add(call);
    if (closed) {
      call.cancel();
    }
    try (okhttp3.Response response = call.execute()) {
      return reader.read(RetryHints.show(response));
    } catch (FetchException e) {
      throw confirmed(e, url.host(), url.port());
    } catch (SocketException | SocketTimeoutException e) {
      throw hasOnlyIpv6 ? new FetchException(Failure.IPV6_ONLY) : e;
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw hasOnlyIpv6
          ? new FetchException(Failure.IPV6_ONLY)
          : new IOException("The HTTP client could not read what the server sent", e);
    } finally {
      calls.remove(call);
      // The pool trims itself only in the background, which thousands of hosts can outrun.
      if (pool.connectionCount() > Limits.CONNECTIONS) {
        pool.evictAll();
      }
    }
  }

  @Override
  public Socket connect(String host, int port) throws IOException {
    // Only a secure page has WebMCP, so all that a browser needs from outside is https.
    HttpUrl url = new HttpUrl.Builder().scheme("https").host(host).port(port).build();
    ProxyRoute proxy = route(url, false);
    try {
      return proxy == null ? guard.createSocket(host, port) : proxy.tunnel(url);
    } catch (FetchException e) {
      throw confirmed(e, host, port);
    }
  }

  /** The proxy for an address that the guard lets a proxy ask; null for the direct way. */
  private @Nullable ProxyRoute route(HttpUrl url, boolean isForVerdictOnly) throws FetchException {
    Proxies.Server server = network.proxies().serverFor(url);
    if (server == null || guard.isThisMachine(url.host())) {
      return null;
    }
    if (!guard.vetForProxy(url.host()) && !isForVerdictOnly) {
      throw new FetchException(Failure.PROXY_ONLY);
    }
    return routes.computeIfAbsent(server, key -> new ProxyRoute(key, network, overall));
  }

  private FetchException confirmed(FetchException e, String host, int port) {
    return e.failure() == Failure.REFUSED && !guard.believesRefusal(host, port)
        ? new FetchException(Failure.REFUSED_HERE)
        : e;
  }

  @Override
  public void close() {
    closed = true;
    calls.forEach(okhttp3.Call::cancel);
    pool.evictAll();
  }
}
