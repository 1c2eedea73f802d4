package llmstxt.validator.internal.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.MemoryBudget;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Product;
import llmstxt.validator.internal.text.Texts;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.RequestBody;
import okio.GzipSource;
import okio.Okio;
import org.jspecify.annotations.Nullable;

/** All the traffic of one check, under one deadline and one budget, whatever the transport. */
public final class Fetcher implements AutoCloseable {
  public static final String USER_AGENT =
      "llms-txt-validator/"
          + Product.VERSION
          + " (checks llms.txt files and their links, on request)";

  private static final MediaType JSON = MediaType.get("application/json");
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
  private static final Set<String> UNASKED_CODINGS = Set.of("br", "zstd", "deflate", "compress");
  private final Transport transport;
  private final HostQuota quota;
  private final Deadline deadline;
  private final Function<HttpUrl, Headers> extraHeaders;
  private final @Nullable MemoryBudget memory;
  private final Map<String, HostThrottle> throttles = new ConcurrentHashMap<>();
  private final Set<String> answering = ConcurrentHashMap.newKeySet();
  private final long shares;
  private final AtomicLong requestsLeft;
  private final AtomicLong bytesLeft;
  private volatile boolean closed;

  public Fetcher(Transport.Opener opener, Deadline deadline) {
    this(opener, HostQuota.UNLIMITED, deadline, url -> Headers.of(), null);
  }

  /**
   * {@code extraHeaders} is asked anew at each redirect, so that a secret stays with its origin.
   */
  public Fetcher(
      Transport.Opener opener,
      HostQuota quota,
      Deadline deadline,
      Function<HttpUrl, Headers> extraHeaders,
      @Nullable MemoryBudget memory) {
    this.memory = memory;
    this.quota = quota;
    this.deadline = deadline;
    this.extraHeaders = extraHeaders;
    transport = new McpSessions(opener.open(deadline), deadline);
    shares = 1 + deadline.remaining().dividedBy(Limits.VALIDATION_TIME);
    requestsLeft = new AtomicLong(shares * Limits.REQUESTS);
    bytesLeft = new AtomicLong(shares * Limits.BYTES);
  }

  public Deadline deadline() {
    return deadline;
  }

  /** The multiplier for limits that are given per 25 s of a check's time. */
  public long shares() {
    return shares;
  }

  /** Whether the host has only addresses that may not be fetched. It connects to nothing. */
  public boolean isForbidden(HttpUrl url) {
    try {
      transport.admit(url.host());
      return false;
    } catch (FetchException e) {
      return e.failure() == Failure.FORBIDDEN_ADDRESS || e.failure() == Failure.PRIVATE_HERE;
    }
  }

  /** Whether a request for this address stays off the network, and so costs nothing. */
  public boolean isFree(HttpUrl url) {
    return transport.isFree(url);
  }

  /** Whether a folder answers for this address. It has files, but no server and no headers. */
  public boolean isOnDisk(HttpUrl url) {
    return transport.isOnDisk(url);
  }

  /** The address of every file, where a folder stands in for the site. */
  public Optional<List<HttpUrl>> files() {
    return transport.files();
  }

  /** Whether any request to this origin has led to an answer, with any status. */
  public boolean hasAnswered(HttpUrl origin) {
    return answering.contains(Urls.origin(origin));
  }

  /** A guarded connection for the browser's proxy. It counts as one request. */
  public Socket connect(String host, int port) throws IOException {
    spendRequest();
    return transport.connect(host, port);
  }

  /** Counts bytes that came over {@link #connect}, and says whether more may follow. */
  public boolean spendBytes(long bytes) {
    return bytesLeft.addAndGet(-bytes) > 0;
  }

  private void requireTime() throws FetchException {
    if (closed || deadline.hasPassed()) {
      throw new FetchException(Failure.OUT_OF_TIME);
    }
  }

  private void spendRequest() throws FetchException {
    requireTime();
    if (requestsLeft.decrementAndGet() < 0 || bytesLeft.get() <= 0) {
      throw new FetchException(Failure.OVER_BUDGET);
    }
  }

  /** Fetches, following redirects, and asking again after a rate limiter's refusal. */
  public Answer fetch(Request request) {
    RedirectChain chain = new RedirectChain(request, 0);
    Answer answer = follow(chain);
    while (chain.shouldBeRepeated()) {
      chain = new RedirectChain(request, chain.retries() + 1);
      // If the retry gets no response, keep the earlier refusal.
      answer = follow(chain) instanceof Answer.Served again ? again : answer;
    }
    return answer;
  }

  /** For a request with side effects, which is never retried. */
  public Answer fetchOnce(Request request) {
    return follow(new RedirectChain(request, 0));
  }

  private Answer follow(RedirectChain chain) {
    try {
      for (int hops = 0; hops <= Limits.REDIRECTS; hops++) {
        Answer.Served answer = exchange(chain);
        if (!REDIRECTS.contains(answer.status())) {
          answering.add(Urls.origin(answer.asked()));
          answering.add(Urls.origin(answer.url()));
          return answer;
        }
        chain.redirect(answer);
      }
      return chain.failed(chain.loop());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return chain.failed(Failure.OUT_OF_TIME);
    } catch (IOException e) {
      if (deadline.hasPassed()) {
        return chain.failed(chain.wasSent() ? Failure.CUT_OFF : Failure.OUT_OF_TIME);
      }
      Failure failure = Failure.of(e);
      // A server that answered a moment ago is restarting or shedding load, and is not gone.
      return chain.failed(
          failure == Failure.REFUSED && hasAnswered(chain.url())
              ? Failure.CONNECTION_FAILED
              : failure);
    }
  }

  private Answer.Served exchange(RedirectChain chain) throws IOException, InterruptedException {
    if (transport.isFree(chain.url())) {
      requireTime();
      return transport.exchange(
          encode(chain), chain.send(deadline), response -> read(chain, response));
    }
    spendRequest();
    transport.admit(chain.url().host());
    HostThrottle throttle =
        throttles.computeIfAbsent(
            chain.url().host().replaceFirst("\\.$", ""),
            host -> new HostThrottle(host, quota, deadline.clock()));
    throttle.enter(deadline, chain.request().use() == Request.Use.BULK, chain.retries() > 0);
    try {
      Answer.Served answer =
          transport.exchange(
              encode(chain), chain.send(deadline), response -> read(chain, response));
      if (throttle.heed(answer, chain.retries())) {
        chain.repeat();
      }
      return answer;
    } finally {
      throttle.leave();
    }
  }

  private okhttp3.Request encode(RedirectChain chain) {
    okhttp3.Request.Builder builder =
        new okhttp3.Request.Builder()
            .url(chain.url())
            .tag(Request.Use.class, chain.request().use())
            .headers(chain.request().headers())
            .header("User-Agent", USER_AGENT);
    Headers extra = extraHeaders.apply(chain.url());
    extra.forEach(header -> builder.header(header.getFirst(), header.getSecond()));
    if (!chain.cookies().isEmpty()) {
      builder.header(
          "Cookie",
          Stream.concat(extra.values("Cookie").stream(), Stream.of(chain.cookies()))
              .collect(joining("; ")));
    }
    String json = chain.json();
    return builder
        .method(
            chain.method(), json == null ? null : RequestBody.create(json.getBytes(UTF_8), JSON))
        .build();
  }

  private Answer.Served read(RedirectChain chain, okhttp3.Response response) throws IOException {
    ContentType type = ContentType.parse(requireNonNullElse(response.header("Content-Type"), ""));
    if (chain.json() != null
        && response.isSuccessful()
        && type.essence().equals("text/event-stream")) {
      okio.BufferedSource events = response.body().source();
      byte[] reply = EventStream.reply(events, chain.request().maxBytes()).orElse(new byte[0]);
      spendBytes(reply.length == 0 ? chain.request().maxBytes() : reply.length);
      return chain.served(
          response.code(), response.headers(), reply, reply.length == 0 && !events.exhausted());
    }
    // An llms.txt is read whole under any label, and so is a type that was asked for by name.
    boolean isMedia =
        type.isMedia()
            && !String.valueOf(chain.request().headers().get("Accept")).contains(type.essence());
    boolean matters = response.isSuccessful() && (!isMedia || Urls.isLlmsFile(chain.url()));
    int limit = matters ? chain.request().maxBytes() : Limits.GLIMPSE_BYTES;
    String coding = Texts.lower(requireNonNullElse(response.header("Content-Encoding"), ""));
    // RFC 9110, 8.4.1.3: "x-gzip" is gzip. The HTTP client knows only the usual name.
    okio.BufferedSource source =
        coding.equals("x-gzip") && !chain.method().equals("HEAD")
            ? Okio.buffer(new GzipSource(response.body().source()))
            : response.body().source();
    boolean truncated = true;
    try {
      truncated = fill(source, limit, chain.send(deadline));
    } catch (IOException e) {
      // An error's status is the verdict, whatever becomes of its body.
      if (response.isSuccessful()) {
        throw e;
      }
    } finally {
      spendBytes(transport.isFree(chain.url()) ? 0 : source.getBuffer().size());
    }
    if (matters && UNASKED_CODINGS.contains(coding)) {
      throw new FetchException(Failure.UNREADABLE_BODY);
    }
    byte[] body = source.getBuffer().readByteArray(Math.min(limit, source.getBuffer().size()));
    return chain.served(response.code(), response.headers(), body, truncated);
  }

  /**
   * Whether the body goes on past the limit. A large one is read in steps, as the memory budget
   * allows.
   */
  private boolean fill(okio.BufferedSource source, int limit, Deadline end) throws IOException {
    boolean hasWaited = false;
    try {
      if (memory != null && limit > Limits.LINK_BYTES) {
        for (long size = Limits.SMALL_BYTES;
            size < limit && source.request(size + 1);
            size += Limits.SMALL_BYTES) {
          if (!memory.draw(Limits.SMALL_BYTES, Deadline.after(Duration.ZERO))) {
            hasWaited = true;
            if (!memory.draw(Limits.SMALL_BYTES, end)) {
              throw new InterruptedIOException();
            }
          }
        }
      }
      return source.request(limit + 1L);
    } catch (IOException e) {
      // The time that was spent waiting is not the site's fault.
      throw hasWaited ? new FetchException(Failure.BUSY) : e;
    }
  }

  /** Ends what is under way, and closes every connection. */
  @Override
  public void close() {
    closed = true;
    transport.close();
  }
}
