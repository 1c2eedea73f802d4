package llmstxt.validator.internal.fetch;

import static java.util.Objects.requireNonNullElse;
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
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.ConnectionPool;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/** The one transport that opens sockets. Each of them is the {@link Guard}'s. */
final class Sockets implements Transport {
  private static final String RETRY_AFTER = "Retry-After";
  private static final String HIDDEN_RETRY_AFTER = "Hidden-Retry-After";

  private final Guard guard;
  private final Network network;
  private final ConnectionPool pool =
      new ConnectionPool(Limits.REQUESTS_AT_ONCE, Limits.VALIDATION_TIME.toSeconds(), SECONDS);
  private @Nullable OkHttpClient client;
  private final Set<okhttp3.Call> calls = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  Sockets(Network network, Deadline deadline) {
    guard = new Guard(network, deadline);
    this.network = network;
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
              .addNetworkInterceptor(chain -> hideRetryHint(chain.proceed(chain.request())))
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

  /** On 408 and 503 OkHttp parses Retry-After itself: it throws on a huge one, and retries on 0. */
  private static okhttp3.Response hideRetryHint(okhttp3.Response response) {
    return response.code() == 408 || response.code() == 503
        ? response
            .newBuilder()
            .header(
                HIDDEN_RETRY_AFTER,
                requireNonNullElse(response.header(RETRY_AFTER), "").replaceAll("[^ -~]", "?"))
            .header(RETRY_AFTER, "1")
            .build()
        : response;
  }

  private static okhttp3.Response showRetryHint(okhttp3.Response response) {
    return response.code() == 408 || response.code() == 503
        ? response
            .newBuilder()
            .header(RETRY_AFTER, requireNonNullElse(response.header(HIDDEN_RETRY_AFTER), ""))
            .build()
        : response;
  }

  @Override
  public void admit(String host) throws FetchException {
    guard.resolve(host);
  }

  @Override
  public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
      throws IOException {
    boolean hasOnlyIpv6 = guard.resolve(request.url().host()).get(0) instanceof Inet6Address;
    okhttp3.Call call = client().newCall(request);
    call.timeout().timeout(deadline.timeoutMillis(), MILLISECONDS);
    calls.add(call);
    if (closed) {
      call.cancel();
    }
    try (okhttp3.Response response = call.execute()) {
      return reader.read(showRetryHint(response));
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
    return guard.createSocket(host, port);
  }

  @Override
  public void close() {
    closed = true;
    calls.forEach(okhttp3.Call::cancel);
    pool.evictAll();
  }
}
