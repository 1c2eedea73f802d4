package llmstxt.validator.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** A web site on a free loopback port. Paths without a route answer 404. */
public final class Site implements AutoCloseable {
  public static final String TEXT = "text/plain; charset=utf-8";
  public static final String MARKDOWN = "text/markdown; charset=utf-8";
  public static final String HTML = "text/html; charset=utf-8";

  /** A faultless file for {@link #withDocs}. Its links stand on lines 7 and 8. */
  public static final String FILE =
      """
      # Tide

      > Tide tables for small harbours.

      ## Docs

      - [Guide](/guide.md): How to read a table
      - [API](/api.md): Every route
      """;

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, HttpHandler> routes = new ConcurrentHashMap<>();
  private final Queue<String> requests = new ConcurrentLinkedQueue<>();
  private final Set<Integer> connections = ConcurrentHashMap.newKeySet();

  public Site() {
    this("127.0.0.1", null);
  }

  /** On another loopback address, and with TLS if a context is given. */
  public Site(String address, @Nullable SSLContext tls) {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      InetSocketAddress socket = new InetSocketAddress(address, 0);
      server = tls == null ? HttpServer.create(socket, 512) : HttpsServer.create(socket, 512);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (server instanceof HttpsServer secure) {
      secure.setHttpsConfigurator(new HttpsConfigurator(requireNonNull(tls)));
    }
    server.setExecutor(threads);
    server.createContext("/", this::answer);
    server.start();
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getRawPath();
      requests.add(exchange.getRequestMethod() + " " + path);
      connections.add(exchange.getRemoteAddress().getPort());
      routes
          .getOrDefault(path, routes.getOrDefault("*", reply(404, TEXT, "Not found")))
          .handle(exchange);
    }
  }

  public int port() {
    return server.getAddress().getPort();
  }

  /** The origin, followed by the path. */
  public String url(String path) {
    return (server instanceof HttpsServer ? "https://" : "http://")
        + server.getAddress().getAddress().getHostAddress()
        + ":"
        + port()
        + path;
  }

  /** Each request so far, as "GET /path". */
  public List<String> requests() {
    return List.copyOf(requests);
  }

  public int connections() {
    return connections.size();
  }

  /** The path "*" takes all that no other route does. */
  public Site on(String path, HttpHandler handler) {
    routes.put(path, handler);
    return this;
  }

  public Site text(String path, String body) {
    return on(path, reply(200, path.endsWith(".md") ? MARKDOWN : TEXT, body));
  }

  public Site html(String path, String body) {
    return on(path, reply(200, HTML, body));
  }

  public Site status(String path, int status) {
    return on(path, reply(status, TEXT, ""));
  }

  public Site redirect(String path, int status, String location) {
    return on(path, reply(status, TEXT, "", "Location", location));
  }

  /** A front page, {@link #FILE} and the pages that it links to. */
  public Site withDocs() {
    return html("/", page("Tide", ""))
        .text("/llms.txt", FILE)
        .text("/guide.md", "# Guide\n\nRead down the column. The index is llms.txt.\n")
        .text("/api.md", "# API\n\nOne route.\n");
  }

  /** An ordinary page, whose text differs with its title. */
  public static String page(String title, String head) {
    return "<!doctype html><html><head><title>"
        + title
        + "</title>"
        + head
        + "</head><body><h1>"
        + title
        + "</h1><p>All about "
        + title
        + ", for boat clubs.</p></body></html>";
  }

  /** A file with one section of described links. */
  public static String fileOf(Stream<String> links) {
    return "# Tide\n\n> Tide tables.\n\n## Docs\n\n"
        + links.map(link -> "- [Page](" + link + "): Notes\n").collect(joining());
  }

  /** {@code headers} are names and values in turn. */
  public static HttpHandler reply(int status, String type, String body, String... headers) {
    return reply(status, type, body.getBytes(UTF_8), headers);
  }

  public static HttpHandler reply(int status, String type, byte[] body, String... headers) {
    return exchange -> {
      exchange.getRequestBody().readAllBytes();
      exchange.getResponseHeaders().set("Content-Type", type);
      for (int i = 0; i < headers.length; i += 2) {
        exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
      }
      boolean isEmpty = body.length == 0 || exchange.getRequestMethod().equals("HEAD");
      exchange.sendResponseHeaders(status, isEmpty ? -1 : body.length);
      if (!isEmpty) {
        exchange.getResponseBody().write(body);
      }
    };
  }

  public static HttpHandler after(Duration delay, HttpHandler handler) {
    return exchange -> {
      pause(delay);
      handler.handle(exchange);
    };
  }

  /** Never answers, until the site is closed. */
  public static HttpHandler silent() {
    return exchange -> pause(Duration.ofMinutes(5));
  }

  public static void pause(Duration time) throws InterruptedIOException {
    try {
      Thread.sleep(time.toMillis());
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }

  public static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }

  @Override
  public void close() {
    threads.shutdownNow();
    server.stop(0);
  }
}
