package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An MCP server gets no method that it may not know, and is left with no open session. */
class McpHarmTest {
  private static final String SESSION = "Mcp-Session-Id";

  @AutoClose private final Site site = new Site().withDocs().on("/mcp", this::serve);
  private final List<String> methods = new CopyOnWriteArrayList<>();
  private final List<String> opened = new CopyOnWriteArrayList<>();
  private final Set<String> ended = ConcurrentHashMap.newKeySet();
  private volatile HttpHandler initialize =
      result("initialize", "'protocolVersion': '2025-06-18', 'capabilities': {'tools': {}}");

  private static HttpHandler result(String id, String fields) {
    return Site.reply(
        200,
        "application/json",
        ("{'jsonrpc': '2.0', 'id': '" + id + "', 'result': {" + fields + "}}").replace('\'', '"'));
  }

  /** Like the Python SDK, it opens a session for every request without one, refused or not. */
  private void serve(HttpExchange exchange) throws IOException {
    String session = exchange.getRequestHeaders().getFirst(SESSION);
    if (exchange.getRequestMethod().equals("DELETE")) {
      ended.add(session);
      Site.reply(200, Site.TEXT, "").handle(exchange);
      return;
    }
    if (session == null) {
      session = UUID.randomUUID().toString();
      opened.add(session);
    }
    exchange.getResponseHeaders().set(SESSION, session);
    if (!exchange.getRequestHeaders().getFirst("Accept").contains("text/event-stream")) {
      Site.reply(406, "application/json", "{\"jsonrpc\": \"2.0\", \"error\": {\"code\": -32600}}")
          .handle(exchange);
      return;
    }
    JsonNode call = Json.parse(exchange.getRequestBody().readAllBytes());
    String method = call.path("method").asText();
    methods.add(method);
    (method.equals("initialize")
            ? initialize
            : result(method, "'tools': [], 'supportedVersions': []"))
        .handle(exchange);
  }

  private Status checkCard(String path) {
    site.text("/.well-known/mcp.json", "{\"remotes\": [{\"url\": \"" + path + "\"}]}");
    return Checks.check(site).layers().get(Layer.MCP).status();
  }

  private void assertEverySessionEnded() {
    assertThat(opened).isNotEmpty().containsExactlyInAnyOrderElementsOf(ended);
  }

  @Test
  void aServerThatAnswersInitializeIsSentNothingNewer() {
    site.redirect("/tools", 307, "/mcp");
    assertThat(checkCard("/tools")).isEqualTo(Status.PRESENT);
    assertThat(methods).containsExactly("initialize", "notifications/initialized", "tools/list");
    assertEverySessionEnded();
  }

  @ParameterizedTest
  @CsvSource({
    "200,true",
    "400,true",
    "404,true",
    "401,false",
    "403,false",
    "429,false",
    "500,false"
  })
  void onlyARefusalOfTheMethodLeadsToDiscovery(int status, boolean isRefusal) {
    initialize = Site.reply(status, "application/json", "{\"error\": {\"code\": -32601}}");
    assertThat(checkCard("/mcp") == Status.PRESENT).isEqualTo(isRefusal);
    assertThat(methods).startsWith("initialize");
    assertThat(methods.contains("server/discover")).isEqualTo(isRefusal);
    assertEverySessionEnded();
  }

  @Test
  void aSessionWhoseFirstAnswerBreaksOffIsEnded() {
    initialize =
        exchange -> {
          exchange.sendResponseHeaders(200, 1000);
          exchange.getResponseBody().write('{');
          exchange.getResponseBody().flush();
          throw new IOException("The server drops the connection");
        };
    assertThat(checkCard("/mcp")).isEqualTo(Status.UNKNOWN);
    assertThat(methods).containsExactly("initialize");
    assertEverySessionEnded();
  }

  @Test
  void aSessionIsEndedAfterTheBudgetIsSpent() {
    Request request = Request.get(HttpUrl.get(site.url("/mcp")), 100);
    try (Fetcher fetcher = new Fetcher(Checks.NETWORK, Deadline.after(Duration.ofSeconds(20)))) {
      fetcher.fetch(request);
      fetcher.spendBytes(100 * Limits.BYTES);
      assertThat(((Answer.Failed) fetcher.fetch(request)).failure()).isEqualTo(Failure.OVER_BUDGET);
    }
    assertEverySessionEnded();
  }

  @ParameterizedTest
  @CsvSource({"2,listed 2 tools", "1000,listed at least 5 tools"})
  void theListOfToolsIsFollowedForAFewPages(int pages, String summary) {
    site.on(
        "/paged",
        exchange -> {
          JsonNode call = Json.parse(exchange.getRequestBody().readAllBytes());
          int next = call.at("/params/cursor").asInt() + 1;
          String more = next < pages ? ", 'nextCursor': '" + next + "'" : "";
          (call.path("method").asText().equals("initialize")
                  ? initialize
                  : result("tools/list", "'tools': [{'name': 'tool" + next + "'}]" + more))
              .handle(exchange);
        });
    site.text("/.well-known/mcp.json", "{\"remotes\": [{\"url\": \"/paged\"}]}");
    assertThat(Checks.check(site).layers().get(Layer.MCP).summary()).contains(summary);
  }

  @Test
  void aLinkedServerIsSentInitializeAlone() {
    site.text("/llms.txt", Site.fileOf(Stream.of("/mcp")));
    assertThat(Checks.check(site).llmsTxt().links().ok()).isEqualTo(1);
    assertThat(methods).containsExactly("initialize");
    assertEverySessionEnded();
  }

  @Test
  void aServerThatAnAgentCardNamesReadsNoMethodOfA2a() {
    site.text("/.well-known/agent-card.json", "{\"url\": \"" + site.url("/mcp") + "\"}");
    assertThat(Checks.check(site).a2a().reason()).isEqualTo("not-a2a");
    assertThat(methods).isEmpty();
    assertEverySessionEnded();
  }

  @Test
  void aPageThatCarriesTheHeaderGetsNoDelete() {
    site.on("/api.md", Site.reply(200, Site.MARKDOWN, "# API\n\nOne route.\n", SESSION, "1"));
    Checks.check(site);
    assertThat(site.requests()).contains("GET /api.md").doesNotContain("DELETE /api.md");
  }
}
