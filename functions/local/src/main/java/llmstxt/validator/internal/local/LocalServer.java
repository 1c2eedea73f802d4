package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import llmstxt.validator.internal.assets.Assets;
import llmstxt.validator.internal.http.GatewayResponse;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;

/**
 * One origin on loopback, as CloudFront makes it: the gateway's routes, and the files for the rest.
 */
final class LocalServer implements AutoCloseable {
  private static final int BACKLOG = 512;

  /** A request's body is copied several times on its way to a handler. */
  private static final int LARGE_BODIES_AT_ONCE = 2;

  private final Semaphore largeBodies = new Semaphore(LARGE_BODIES_AT_ONCE, true);
  private final HttpServer server;

  LocalServer(int port) throws IOException {
    // Without it, each answer waits 40 ms for an acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port),
            BACKLOG);
    server.setExecutor(Workers::run);
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  void start(Map<String, RequestStreamHandler> routes, Map<String, Assets.Asset> files) {
    server.createContext(
        "/",
        exchange -> {
          int turns = mayBeLarge(exchange) ? 1 : 0;
          if (turns > 0) {
            largeBodies.acquireUninterruptibly();
          }
          try (exchange) {
            send(exchange, answer(exchange, routes, files));
          } finally {
            largeBodies.release(turns);
          }
        });
    server.start();
  }

  private static boolean mayBeLarge(HttpExchange exchange) {
    String length = exchange.getRequestHeaders().getFirst("Content-Length");
    return length == null
        ? exchange.getRequestHeaders().containsKey("Transfer-Encoding")
        : Long.parseLong(length) > Limits.SMALL_BYTES;
  }

  private static GatewayResponse answer(
      HttpExchange exchange,
      Map<String, RequestStreamHandler> routes,
      Map<String, Assets.Asset> files)
      throws IOException {
    String method = exchange.getRequestMethod();
    String path = exchange.getRequestURI().getRawPath();
    Optional<String> route = Routes.match(routes.keySet(), method, path);
    Optional<GatewayResponse> refusal =
        SameMachine.refusal(exchange.getRequestHeaders(), route.isEmpty());
    if (refusal.isPresent()) {
      return refusal.get();
    }
    if (route.isPresent() || routes.keySet().stream().anyMatch(key -> key.endsWith(" " + path))) {
      if (exchange.getRequestHeaders().containsKey("Origin")) {
        Gateway.CORS.forEach(exchange.getResponseHeaders()::set);
      }
      if (route.isPresent()) {
        return Gateway.invoke(requireNonNull(routes.get(route.get())), route.get(), exchange);
      }
      return method.equals("OPTIONS")
          ? GatewayResponse.empty(204)
          : GatewayResponse.problem(404, "not-found", "This route takes GET.");
    }
    Assets.Asset file = files.get(path.equals("/") ? "index.html" : path.substring(1));
    if (file == null) {
      return GatewayResponse.problem(404, "not-found", "There is nothing at this path.");
    }
    if (path.startsWith("/.well-known/")) {
      Assets.DISCOVERY_HEADERS.forEach(exchange.getResponseHeaders()::set);
      if (method.equals("OPTIONS")) {
        return GatewayResponse.empty(204);
      }
    }
    return method.equals("GET") || method.equals("HEAD")
        ? GatewayResponse.text(200, file.contentType(), file.text())
            .with("cache-control", Assets.CACHE_CONTROL)
        : GatewayResponse.problem(405, "method-not-allowed", "This path takes GET.")
            .with("allow", "GET, HEAD");
  }

  private static void send(HttpExchange exchange, GatewayResponse response) throws IOException {
    response.headers().forEach(exchange.getResponseHeaders()::set);
    Assets.SECURITY_HEADERS.forEach(exchange.getResponseHeaders()::set);
    byte[] body =
        exchange.getRequestMethod().equals("HEAD") ? new byte[0] : response.body().getBytes(UTF_8);
    exchange.sendResponseHeaders(response.statusCode(), body.length == 0 ? -1 : body.length);
    if (body.length > 0) {
      exchange.getResponseBody().write(body);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
