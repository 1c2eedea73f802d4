package llmstxt.validator.internal.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.FetchException;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import okhttp3.HttpUrl;

/**
 * The browser's only way out. It gets host names unresolved, and connects through the fetcher, so
 * the guard sees the very address that is used.
 */
final class GuardedProxy implements AutoCloseable {
  private static final int LONGEST_HEAD = 64 * 1024;
  private static final int OPEN_AT_ONCE = 64;
  private static final Set<Failure> OURS =
      EnumSet.of(
          Failure.PROXY_FAILED,
          Failure.PROXY_ONLY,
          Failure.DNS_FAILED,
          Failure.OVER_BUDGET,
          Failure.OUT_OF_TIME);

  private final Fetcher fetcher;
  private final ServerSocket server =
      new ServerSocket(0, OPEN_AT_ONCE, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final Map<String, Failure> failures = new ConcurrentHashMap<>();
  private final Semaphore turns = new Semaphore(OPEN_AT_ONCE);
  private volatile boolean isClosed;

  GuardedProxy(Fetcher fetcher) throws IOException {
    this.fetcher = fetcher;
    Workers.run(this::accept);
  }

  String address() {
    return "http://127.0.0.1:" + server.getLocalPort();
  }

  /** Whether the URL's server was tried, and would fail every other visitor too. */
  boolean failsForAll(HttpUrl url) {
    Failure failure = failures.get(serverOf(url));
    return failure != null && failure.isCertain();
  }

  /** Whether a limit of ours, or our own network, kept the browser from the URL's server. */
  boolean wasStoppedByUs(HttpUrl url) {
    return OURS.contains(failures.get(serverOf(url)));
  }

  private static String serverOf(HttpUrl url) {
    return url.host() + ":" + url.port();
  }

  private Socket connect(HttpUrl url) throws IOException {
    try {
      return fetcher.connect(url.host(), url.port());
    } catch (FetchException e) {
      failures.merge(serverOf(url), e.failure(), (old, next) -> old.isCertain() ? old : next);
      throw e;
    }
  }

  private void accept() {
    try {
      for (int count = 0; count < Limits.BROWSER_REQUESTS; count++) {
        turns.acquireUninterruptibly();
        Socket browser = track(server.accept());
        Workers.run(() -> serve(browser));
      }
      server.close();
    } catch (IOException e) {
      // The visit is over.
    }
  }

  private Socket track(Socket socket) {
    sockets.add(socket);
    if (isClosed) {
      close(socket);
    }
    return socket;
  }

  /** A request that cannot be passed on is dropped, which the page sees as a network error. */
  private void serve(Socket browser) {
    Socket site = null;
    try {
      InputStream in = new BufferedInputStream(browser.getInputStream());
      String head = readHead(in);
      String[] line = head.substring(0, head.indexOf("\r\n")).split(" ", 3);
      boolean isTunnel = line[0].equals("CONNECT");
      HttpUrl url =
          line.length < 3 ? null : Urls.resolve(null, isTunnel ? "https://" + line[1] : line[1]);
      if (url == null) {
        return;
      }
      site = track(connect(url));
      if (isTunnel) {
        browser.getOutputStream().write("HTTP/1.1 200 Connected\r\n\r\n".getBytes(ISO_8859_1));
      } else {
        site.getOutputStream().write(forOrigin(head, line[0], url).getBytes(ISO_8859_1));
      }
      Socket upstream = site;
      Workers.run(() -> pump(in, upstream));
      pump(site.getInputStream(), browser);
    } catch (IOException e) {
      // Refused by the guard, or broken off by either side.
    } finally {
      close(browser);
      Optional.ofNullable(site).ifPresent(this::close);
      turns.release();
    }
  }

  private static String readHead(InputStream in) throws IOException {
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n", Math.max(0, head.length() - 4)) < 0) {
      int next = in.read();
      if (next < 0 || head.length() > LONGEST_HEAD) {
        throw new EOFException();
      }
      head.append((char) next);
    }
    return head.toString();
  }

  /** One request a connection, since the browser's next one may be for another host. */
  private static String forOrigin(String head, String method, HttpUrl url) {
    String headers =
        head.lines()
            .skip(1)
            .filter(header -> !header.isEmpty() && !header.matches("(?i)(proxy-)?connection:.*"))
            .map(header -> header + "\r\n")
            .collect(joining());
    return method
        + " "
        + url.encodedPath()
        + (url.encodedQuery() == null ? "" : "?" + url.encodedQuery())
        + " HTTP/1.1\r\n"
        + headers
        + "Connection: close\r\n\r\n";
  }

  private void pump(InputStream from, Socket to) {
    byte[] buffer = new byte[16 * 1024];
    try {
      for (int read = from.read(buffer);
          read >= 0 && fetcher.spendBytes(read);
          read = from.read(buffer)) {
        to.getOutputStream().write(buffer, 0, read);
      }
    } catch (IOException e) {
      // Either side may end the connection.
    } finally {
      close(to);
    }
  }

  private void close(Socket socket) {
    sockets.remove(socket);
    try {
      socket.close();
    } catch (IOException e) {
      // It is closed all the same.
    }
  }

  @Override
  public void close() throws IOException {
    isClosed = true;
    server.close();
    sockets.forEach(this::close);
  }
}
