package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import llmstxt.validator.internal.check.VisitCleaner;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.testkit.Call;
import llmstxt.validator.testkit.Dynalite;
import llmstxt.validator.testkit.LeakyPage;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.Tripwire;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The jars that are deployed, each in a process of its own, with dynalite for DynamoDB. */
@Tag("full")
@Order(4) // Last, since LoadIT's burst could make the store look slow.
class PackagedFunctionsIT {
  private static final byte[] KEEP_ALIVE =
      Template.properties("KeepAlive").findValue("Input").asText().getBytes(UTF_8);

  @TempDir private static Path folder;
  @AutoClose private static Dynalite dynalite;

  @AutoClose private final Site site = new Site().withDocs();
  private final Map<String, String> environment = PackagedFunction.environment(dynalite.endpoint());

  @BeforeAll
  static void start() throws Exception {
    dynalite = new Dynalite();
  }

  private PackagedFunction start(String function, String handler) throws Exception {
    return new PackagedFunction(PackagedFunction.unpack(function, folder), handler, environment);
  }

  private Call check() {
    return new Call("GET", "/api/validate").query("url", site.url("/"));
  }

  @Test
  void aValidationThenACacheHitThenAnA2aMessageAndItsTask() throws Exception {
    environment.put("AWS_LAMBDA_INITIALIZATION_TYPE", "snap-start");
    try (PackagedFunction validate = start("ValidateFunction", Loopback.Validate.class.getName());
        PackagedFunction a2a = start("A2aFunction", Loopback.Agent.class.getName())) {
      // Two JVMs starting at once could make the store look slow.
      a2a.awaitReady();
      assertThat(validate.invoke(check()).body()).contains("\"score\":100", "\"cached\":false");
      int requests = site.requests().size();
      assertThat(validate.invoke(check()).body()).contains("\"score\":100", "\"cached\":true");
      JsonNode task =
          a2a.invoke(
                  Call.rpc(
                      "/a2a",
                      "message/send",
                      "{'message': {'messageId': '1', 'role': 'user', 'parts': [{'text': '"
                          + site.url("/")
                          + "'}]}}"))
              .json()
              .path("result");
      assertThat(task.findValue("cached").asBoolean()).isTrue();
      assertThat(
              a2a.invoke(
                      Call.rpc("/a2a", "tasks/get", "{'id': '" + task.path("id").asText() + "'}"))
                  .json()
                  .path("result"))
          .isEqualTo(task);
      assertThat(site.requests()).hasSize(requests);
      assertThat(validate.log().lines()).hasSize(2).allMatch(line -> Json.parse(line).has("_aws"));
    }
  }

  /**
   * As under SnapStart: the hooks run, and credentials come from the container, after the restore.
   */
  @ParameterizedTest
  @ValueSource(strings = {"ValidateFunction", "A2aFunction", "McpFunction"})
  void theDeployedHandlerPrimesWithoutCredentialsAndRefusesLoopback(String function)
      throws Exception {
    try (Site container =
        new Site()
            .text(
                "/credentials",
                "{\"AccessKeyId\": \"dummy\", \"SecretAccessKey\": \"dummy\", \"Token\": \"dummy\","
                    + " \"Expiration\": \"2099-01-01T00:00:00Z\"}")) {
      environment.keySet().removeAll(Set.of("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"));
      environment.putAll(
          Map.of(
              "AWS_LAMBDA_INITIALIZATION_TYPE",
              "snap-start",
              "AWS_CONTAINER_CREDENTIALS_FULL_URI",
              container.url("/credentials")));
      try (PackagedFunction deployed =
          start(function, Template.handlerClass(function)).awaitReady()) {
        deployed.invoke(KEEP_ALIVE);
        assertThat(deployed.log()).isEmpty();
        assertThat(container.requests()).isEmpty();
        Call call =
            switch (function) {
              case "A2aFunction" ->
                  Call.rpc(
                      "/a2a",
                      "message/send",
                      "{'message': {'messageId': '1', 'role': 'user', 'parts': [{'text': '"
                          + site.url("/")
                          + "'}]}}");
              case "McpFunction" ->
                  Call.rpc(
                      "/mcp",
                      "tools/call",
                      "{'name': 'validate_llms_txt', 'arguments': {'url': '"
                          + site.url("/")
                          + "'}}");
              default -> check();
            };
        assertThat(deployed.invoke(call).body()).contains("not a public address");
        assertThat(site.requests()).isEmpty();
        assertThat(container.requests()).isNotEmpty();
        assertThat(deployed.log()).doesNotContain("priming-failed", "store-unavailable");
      }
    }
  }

  @Test
  void aHostWithOnlyIpv6IsUnverifiedUnderLambdasFlags() throws Exception {
    site.text(
        "/llms.txt",
        Site.fileOf(
            Stream.of(
                "http://six.test:" + site.port() + "/", "http://[::1]:" + site.port() + "/")));
    try (PackagedFunction validate = start("ValidateFunction", Loopback.Validate.class.getName())) {
      assertThat(validate.invoke(check()).json().at("/llmsTxt/links/unverified").asInt())
          .isEqualTo(2);
    }
  }

  @Test
  void aTaskThatTheStoreDidNotTakeSaysSo() throws Exception {
    try (Site store = new Site().status("*", 500)) {
      environment.put("AWS_ENDPOINT_URL", store.url(""));
      try (PackagedFunction a2a = start("A2aFunction", Loopback.Agent.class.getName())) {
        assertThat(
                a2a.invoke(
                        Call.rpc(
                            "/a2a",
                            "message/send",
                            "{'message': {'messageId': '1', 'role': 'user', 'parts': [{'data':"
                                + " {'url': '"
                                + site.url("/")
                                + "', 'timeoutSeconds': 25}}]}}"))
                    .body())
            .contains("Score 100", "could not be stored");
      }
    }
  }

  @Test
  void theCard() throws Exception {
    try (PackagedFunction card = start("CardFunction", Template.handlerClass("CardFunction"))) {
      assertThat(
              card.invoke(new Call("GET", "/.well-known/agent-card.json"))
                  .json()
                  .path("url")
                  .asText())
          .isEqualTo("https://tide.test/a2a");
    }
  }

  @Test
  void theBundledChromiumListsToolsAndLeaksNothing() throws Exception {
    try (Tripwire wire = new Tripwire();
        PackagedFunction browser = start("BrowserFunction", Loopback.Page.class.getName())) {
      Queue<String> environments = new ConcurrentLinkedQueue<>();
      LeakyPage.serve(site, wire)
          .on(
              "/tried-webrtc",
              exchange -> {
                for (ProcessHandle child : browser.process().children().toList()) {
                  environments.add(
                      Files.readString(Path.of("/proc/" + child.pid() + "/environ"), ISO_8859_1)
                          + Files.readString(Path.of("/proc/" + child.pid() + "/limits")));
                }
                exchange.sendResponseHeaders(204, -1);
              });
      Visit visit =
          VisitCleaner.read(
              Json.parse(
                  browser.invoke(
                      Json.bytes(Map.of("url", site.url("/"), "milliseconds", 12_000)))));
      assertThat(visit.tools()).extracting(Visit.Tool::name).containsExactly("tell");
      assertThat(site.requests()).containsAll(LeakyPage.PROOF).doesNotContain("GET /called");
      assertThat(wire.hits()).isZero();
      assertThat(environments).isNotEmpty().noneMatch(variables -> variables.contains("AWS_"));
      assertThat(environments)
          .allSatisfy(limits -> assertThat(limits).containsPattern("core file size +0 "));
      browser.invoke(KEEP_ALIVE);
      site.html("/hangs", "<script>for (;;);</script>");
      browser.invoke(Json.bytes(Map.of("url", site.url("/hangs"), "milliseconds", 3000)));
      assertThat(browser.process().descendants()).isEmpty();
    }
  }
}
