package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import llmstxt.validator.internal.assets.Assets;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.testkit.Programs;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the JavaScript tests, which drive real Chromium and the official clients, against the jar.
 */
@Order(3)
class EndToEndIT {
  private static final AtomicInteger SLOTS = new AtomicInteger();

  @TempDir private static Path folder;
  @AutoClose private static Served served;

  @BeforeAll
  static void start() throws Exception {
    served = Served.quickly(folder);
    // The first check of a process is slow, and could use up the few seconds that A2A allows.
    assertThat(send(request("/api/validate?browser=never&url=" + served.url())).statusCode())
        .isEqualTo(200);
  }

  /** Each keeps one core busy at most, so they run side by side. */
  @ParameterizedTest
  @Execution(ExecutionMode.CONCURRENT)
  @ValueSource(strings = {"report", "page", "protocols", "schemas", "signals", "stdio"})
  void javaScriptTests(String name) throws Exception {
    ProcessBuilder node =
        new ProcessBuilder(
            Programs.node().toString(), "--test-reporter=spec", "src/test/js/" + name + ".test.js");
    node.environment().put("BASE", served.url());
    node.environment().put("SLOT", Integer.toString(SLOTS.getAndIncrement()));
    node.environment().put("JAVA", Programs.java());
    node.environment().put("JDK_JAVA_OPTIONS", '"' + Programs.NO_DNS + '"');
    node.environment().put("JAR", folder.resolve("a copy.jar").toString());
    if (!Set.of("protocols", "schemas", "signals", "stdio").contains(name)) {
      node.environment().put("CHROMIUM", Programs.require("chromium").toString());
    }
    Programs.Result result = Programs.run(node);
    assertThat(result.exit()).as(result.output()).isZero();
    assertThat(result.output()).containsPattern("pass [1-9]");
  }

  @Tag("full")
  @ParameterizedTest
  @Execution(ExecutionMode.CONCURRENT)
  @ValueSource(strings = {"editor", "frameworks", "accessibility"})
  void slowJavaScriptTests(String name) throws Exception {
    javaScriptTests(name);
  }

  @Test
  void theJarChecksItsOwnService() throws Exception {
    Programs.Result result =
        Programs.run(
            new ProcessBuilder(
                    Programs.java(),
                    Programs.NO_DNS,
                    "-XX:TieredStopAtLevel=1",
                    "-jar",
                    "a copy.jar",
                    "check",
                    served.url(),
                    "--layers",
                    "llmsTxt,a2a")
                .directory(folder.toFile()));
    assertThat(result.output()).contains("Score 100/100");
    assertThat(result.exit()).isZero();
  }

  private static HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(served.url() + path));
  }

  private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
    return HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  @ParameterizedTest
  @CsvSource({
    "/mcp,localhost:1,Origin: http://localhost:1,405",
    "/mcp,127.0.0.1:1,Origin: https://evil.test,403",
    "/mcp,127.0.0.1:1,Origin: http://127.0.0.1:2,403",
    "/a2a,127.0.0.1:1,Origin: null,403",
    "/,evil.test:1,Accept: */*,403",
    "/llms.txt,localhost.evil.test,Accept: */*,403",
    "/api/validate,localhost,Sec-Fetch-Site: cross-site,403",
    "/,localhost,Sec-Fetch-Site: cross-site,200"
  })
  void serveRefusesOtherSitesPages(String path, String host, String header, int status)
      throws IOException {
    URI server = URI.create(served.url());
    try (Socket socket = new Socket(server.getHost(), server.getPort())) {
      socket
          .getOutputStream()
          .write(
              "GET %s HTTP/1.1\r\nHost: %s\r\n%s\r\nConnection: close\r\n\r\n"
                  .formatted(path, host, header)
                  .getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 " + status);
    }
  }

  @Test
  void everyVersionIsThePoms() throws Exception {
    String version = System.getProperty("pom.version");
    HttpRequest.Builder initialize =
        request("/mcp")
            .POST(
                HttpRequest.BodyPublishers.ofString(
                    "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"initialize\", \"params\":"
                        + " {}}"));
    assertThat(
            List.of(
                Json.parse(send(request("/.well-known/agent-card.json")).body()).path("version"),
                Json.parse(send(request("/openapi.json")).body()).at("/info/version"),
                Json.parse(send(initialize).body()).at("/result/serverInfo/version")))
        .extracting(JsonNode::asText)
        .containsOnly(version);
    assertThat(Fetcher.USER_AGENT).startsWith("llms-txt-validator/" + version + " ");
  }

  @ParameterizedTest
  @CsvSource({
    "/,200,text/html; charset=utf-8",
    "/llms.txt,200,text/plain; charset=utf-8",
    "/guides/api.md,200,text/markdown; charset=utf-8",
    "/vendor/diff.js,200,text/javascript; charset=utf-8",
    "/vendor/diff-license.txt,200,text/plain; charset=utf-8",
    "/.well-known/ai-catalog.json,200,application/ai-catalog+json",
    "/.well-known/mcp/server-card.json,200,application/mcp-server-card+json",
    "/missing,404,application/problem+json",
    "/guides/,404,application/problem+json",
    "/%2e%2e/pom.xml,404,application/problem+json"
  })
  void filesHaveTheirTypesAndAMissingOneIsARealNotFound(String path, int status, String type)
      throws Exception {
    HttpResponse<String> answer = send(request(path));
    assertThat(List.of(answer.statusCode(), answer.headers().firstValue("content-type").orElse("")))
        .containsExactly(status, type);
    assertThat(answer.body()).doesNotContain("{{PUBLIC_URL}}");
    Assets.SECURITY_HEADERS.forEach(
        (name, value) -> assertThat(answer.headers().firstValue(name)).contains(value));
  }
}
