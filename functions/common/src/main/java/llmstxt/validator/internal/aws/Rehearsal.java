package llmstxt.validator.internal.aws;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.text.Json;

/** A small site on loopback that also answers AWS's calls, for {@link Priming} alone. */
final class Rehearsal implements AutoCloseable {
  static final String ADDRESS = "127.0.0.1";

  private static final String FILE =
      """
      # Café

      > A site with one of each thing, so that each part of a check runs.

      ## Pages

      - [Menu](/menu.md): What is **served**
      - [Hours](/hours) - When it is open
      - [Gone](/gone.md)
      - https://127.0.0.1:0/
      """;
  private static final String PAGE =
      "<!doctype html><title>Café</title><h1>Café</h1><form toolname=book"
          + " tooldescription=Book><input name=day></form><script>let a = 1;</script>";

  private final HttpServer server;
  private final Map<String, JsonNode> stored = new ConcurrentHashMap<>();

  Rehearsal() throws IOException {
    server =
        HttpServer.create(new InetSocketAddress(requireNonNull(IpLiteral.parse(ADDRESS)), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  String url() {
    return "http://" + ADDRESS + ":" + server.getAddress().getPort() + "/";
  }

  private void answer(HttpExchange exchange) throws IOException {
    byte[] request = exchange.getRequestBody().readAllBytes();
    if (exchange.getRequestMethod().equals("POST")) {
      send(
          exchange,
          200,
          "application/x-amz-json-1.0",
          aws(
              String.valueOf(exchange.getRequestHeaders().getFirst("X-Amz-Target")),
              Json.parse(request)));
      return;
    }
    switch (exchange.getRequestURI().getPath()) {
      case "/llms.txt", "/menu.md" -> send(exchange, 200, "text/plain; charset=utf-8", FILE);
      case "/", "/hours" -> send(exchange, 200, "text/html; charset=utf-8", PAGE);
      case "/robots.txt" ->
          send(exchange, 200, "text/plain", "User-agent: *\nDisallow: /gone.md\n");
      case "/sitemap.xml" ->
          send(
              exchange,
              200,
              "text/xml",
              "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><url><loc>"
                  + url()
                  + "hours</loc></url></urlset>");
      default -> send(exchange, 404, "text/plain", "Not found");
    }
  }

  /** Empties the cache, so that the next check crawls again. */
  void forget() {
    stored.clear();
  }

  private String aws(String operation, JsonNode request) {
    if (operation.endsWith("PutItem")) {
      stored.put(request.at("/Item/id/S").asText(), request.path("Item"));
    }
    JsonNode item =
        operation.endsWith("GetItem") ? stored.get(request.at("/Key/id/S").asText()) : null;
    return item == null ? "{}" : "{\"Item\":" + item + "}";
  }

  /** Each connection is closed, so that none is in the snapshot. */
  private static void send(HttpExchange exchange, int status, String type, String body)
      throws IOException {
    byte[] bytes = body.getBytes(UTF_8);
    exchange.getResponseHeaders().add("Content-Type", type);
    exchange.getResponseHeaders().add("Connection", "close");
    exchange.sendResponseHeaders(status, bytes.length);
    exchange.getResponseBody().write(bytes);
    exchange.close();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
