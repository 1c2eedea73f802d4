package llmstxt.validator.internal.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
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
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Texts;
import okhttp3.ConnectionPool;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.RequestBody;

/** All the traffic of one validation, under one guard, one deadline and one budget. */
public final class Fetcher implements AutoCloseable {
  public static final String USER_AGENT =
      "llms-txt-validator/1.0 (checks llms.txt files and their links, on request)";

  private static final MediaType JSON = MediaType.get("application/json");
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
  private static final Set<String> UNASKED_CODINGS = Set.of("br", "zstd", "deflate", "compress");
  private static final Duration USUAL_RETRY_WAIT = Duration.ofMillis(500);

  private final Network network;
  private final Deadline deadline;
  private final Function<HttpUrl, Headers> extraHeaders;
  private final Guard guard;
  private final OkHttpClient client;
  private final Map<String, HostGate> gates = new ConcurrentHashMap<>();
  private final Set<okhttp3.Call> calls = ConcurrentHashMap.newKeySet();
  private final AtomicLong requestsLeft;
  private final AtomicLong bytesLeft;

  private volatile boolean closed;

  public Fetcher(Network network, Deadline deadline) {
    this(network, deadline, url -> Headers.of());
  }

  /**
   * {@code extraHeaders} is asked anew at each redirect, so that a secret stays with its origin.
   */
  public Fetcher(Network network, Deadline deadline, Function<HttpUrl, Headers> extraHeaders) {
    this.network = network;
    this.deadline = deadline;
    this.extraHeaders = extraHeaders;
    long shares = 1 + deadline.remaining().dividedBy(Limits.VALIDATION_TIME);
    requestsLeft = new AtomicLong(shares * Limits.REQUESTS);
    bytesLeft = new AtomicLong(shares * Limits.BYTES);
    guard = new Guard(network, deadline);
    client =
        network
            .client()
            .newBuilder()
            .proxy(java.net.Proxy.NO_PROXY)
            .socketFactory(guard)
            .dns(this::lookup)
            .connectionPool(
                new ConnectionPool(
                    Limits.REQUESTS_AT_ONCE, Limits.VALIDATION_TIME.toSeconds(), SECONDS))
            .connectTimeout(Limits.CONNECT_TIME)
            .readTimeout(Duration.ZERO)
            .followRedirects(false)
            .addNetworkInterceptor(Fetcher::withoutRetryHint)
            .build();
  }

  private List<InetAddress> lookup(String host) throws UnknownHostException {
    try {
      return guard.resolve(host);
    } catch (FetchException e) {
      throw (UnknownHostException) new UnknownHostException(host).initCause(e);
    }
  }

  /** On 408 and 503 OkHttp parses Retry-After itself: it throws on a huge one, and retries on 0. */
  private static okhttp3.Response withoutRetryHint(okhttp3.Interceptor.Chain chain)
      throws IOException {
    okhttp3.Response response = chain.proceed(chain.request());
    return response.code() == 408 || response.code() == 503
        ? response.newBuilder().header("Retry-After", "1").build()
        : response;
  }

  public Deadline deadline() {
    return deadline;
  }

  /** Whether the deadline has come, so that more time might have told more. */
  public boolean ranOutOfTime() {
    return deadline.hasPassed();
  }

  /** Whether the host has only addresses that may not be fetched. It connects to nothing. */
  public boolean isForbidden(HttpUrl url) {
    try {
      guard.resolve(url.host());
      return false;
    } catch (FetchException e) {
      return e.failure() == Failure.FORBIDDEN_ADDRESS;
    }
  }

  /** A guarded connection for the browser's proxy. It counts as one request. */
  public Socket connect(String host, int port) throws IOException {
    spendRequest();
    return guard.createSocket(host, port);
  }

  /** Counts bytes that came over {@link #connect}, and says whether more may follow. */
  public boolean spendBytes(long bytes) {
    return bytesLeft.addAndGet(-bytes) > 0;
  }

  private void spendRequest() throws FetchException {
    if (closed || deadline.hasPassed()) {
      throw new FetchException(Failure.OUT_OF_TIME);
    }
    if (requestsLeft.decrementAndGet() < 0 || bytesLeft.get() <= 0) {
      throw new FetchException(Failure.OVER_BUDGET);
    }
  }

  /** Fetches, following redirects and retrying a 429 once. It ends by the deadline. */
  public Answer fetch(Request request) {
    Answer answer = follow(request);
    if (answer instanceof Answer.Served served && served.status() == 429) {
      Answer again = follow(request);
      return again instanceof Answer.Served ? again : answer;
    }
    return answer;
  }

  private Answer follow(Request request) {
    Trip trip = new Trip(request);
    try {
      for (int hops = 0; hops <= Limits.REDIRECTS; hops++) {
        Answer.Served answer = exchange(trip);
        if (!REDIRECTS.contains(answer.status())) {
          return answer;
        }
        trip.redirect(answer);
      }
      return trip.failed(Failure.REDIRECT_LOOP);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return trip.failed(Failure.OUT_OF_TIME);
    } catch (IOException e) {
      if (deadline.hasPassed()) {

        return trip.failed(trip.wasSent() ? Failure.TIMED_OUT : Failure.OUT_OF_TIME);
      }
      return trip.failed(Failure.of(e));
    }
  }

  private Answer.Served exchange(Trip trip) throws IOException, InterruptedException {
    spendRequest();
    List<InetAddress> addresses = guard.resolve(trip.url().host());
    HostGate gate =
        gates.computeIfAbsent(
            trip.url().host().replaceFirst("\\.$", ""),
            host -> new HostGate(host, network.quota()));
    gate.enter(deadline);
    okhttp3.Call call = client.newCall(encode(trip));
    calls.add(call);
    try {
      if (closed) {
        call.cancel();
      }
      call.timeout().timeout(trip.send(deadline).timeoutMillis(), MILLISECONDS);
      Answer.Served answer = read(trip, call);
      if (answer.status() == 429) {
        gate.slowDown(retryWait(answer.header("Retry-After")));
      } else {
        gate.accepted();
      }
      return answer;
    } catch (SocketException | SocketTimeoutException e) {
      throw addresses.get(0) instanceof Inet6Address ? new FetchException(Failure.IPV6_ONLY) : e;
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new IOException("The HTTP client could not read what the server sent", e);
    } finally {
      calls.remove(call);
      gate.leave();
      // The pool trims itself only in the background, which thousands of hosts can outrun.
      if (client.connectionPool().connectionCount() > Limits.CONNECTIONS) {
        client.connectionPool().evictAll();
      }
    }
  }

  private okhttp3.Request encode(Trip trip) {
    okhttp3.Request.Builder builder =
        new okhttp3.Request.Builder()
            .url(trip.url())
            .headers(trip.request().headers())
            .header("User-Agent", USER_AGENT);
    extraHeaders
        .apply(trip.url())
        .forEach(header -> builder.header(header.getFirst(), header.getSecond()));
    String json = trip.json();
    return builder
        .method(trip.method(), json == null ? null : RequestBody.create(json.getBytes(UTF_8), JSON))
        .build();
  }

  private Answer.Served read(Trip trip, okhttp3.Call call) throws IOException {
    try (okhttp3.Response response = call.execute()) {
      // An llms.txt is read whole under any label.
      boolean isMedia =
          ContentType.parse(requireNonNullElse(response.header("Content-Type"), "")).isMedia();
      boolean matters = response.isSuccessful() && (!isMedia || Urls.isLlmsFile(trip.url()));
      int limit = matters ? trip.request().maxBytes() : Limits.GLIMPSE_BYTES;
      okio.BufferedSource source = response.body().source();
      boolean truncated = true;
      try {
        truncated = source.request(limit + 1L);
      } catch (IOException e) {
        // An error's status is the verdict, whatever becomes of its body.
        if (response.isSuccessful()) {
          throw e;
        }
      } finally {
        spendBytes(source.getBuffer().size());
      }
      if (matters
          && UNASKED_CODINGS.contains(
              Texts.lower(requireNonNullElse(response.header("Content-Encoding"), "")))) {
        throw new FetchException(Failure.UNREADABLE_BODY);
      }
      byte[] body = source.getBuffer().readByteArray(Math.min(limit, source.getBuffer().size()));
      return trip.served(response.code(), response.headers(), body, truncated);
    }
  }

  /** The wait that the host asks for, up to our limit. A date counts as "long". */
  private static Duration retryWait(String header) {
    if (header.isEmpty() || header.equals("0")) {
      return USUAL_RETRY_WAIT;
    }
    return header.matches("\\d{1,6}") && Long.parseLong(header) < Limits.RETRY_WAIT.toSeconds()
        ? Duration.ofSeconds(Long.parseLong(header))
        : Limits.RETRY_WAIT;
  }

  /** Ends what is under way, and closes every connection. */
  @Override
  public void close() {
    closed = true;
    calls.forEach(okhttp3.Call::cancel);
    client.connectionPool().evictAll();
  }
}
