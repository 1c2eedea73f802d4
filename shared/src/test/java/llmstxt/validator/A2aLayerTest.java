package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.A2a;
import llmstxt.validator.report.Place;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hand-made agents and fakes. The official SDK's servers are tried in the end-to-end tests. */
class A2aLayerTest {
  private static final String CARD = "/.well-known/agent-card.json";

  @AutoClose private final Site site = new Site().withDocs();
  private final List<JsonNode> calls = new CopyOnWriteArrayList<>();

  private Report check(String path, String card) {
    Report report =
        Checks.check(
            site.on(
                path,
                Site.reply(
                    200,
                    "application/json",
                    card.replace("URL", site.url("/agent")).replace('\'', '"'))));
    assertThat(report.score()).isEqualTo(100);
    assertThat(calls)
        .extracting(call -> call.path("method").asText())
        .isSubsetOf("tasks/get", "GetTask", "llms-txt-validator/no-such-method");
    return report;
  }

  /** Answers the given method with one code, and all others with another. */
  private void agent(String method, int code, int otherwise) {
    site.on(
        "/agent",
        exchange -> {
          JsonNode call = Json.parse(exchange.getRequestBody().readAllBytes());
          calls.add(call);
          ObjectNode reply = Json.object().put("jsonrpc", "2.0").set("id", call.path("id"));
          reply
              .putObject("error")
              .put("code", call.path("method").asText().equals(method) ? code : otherwise);
          Site.reply(200, "application/json", reply.toString()).handle(exchange);
        });
  }

  @Test
  void aSparseCardIsPresentIfItsEndpointAnswersAndWhatItLacksAreFindings() {
    agent("tasks/get", -32001, -32601);
    Report report =
        check(
            "/.well-known/agent.json",
            "{'name': 'Tide', 'url': 'URL', 'skills': [{'id': 'a', 'name': 'A', 'description':"
                + " 'B'}]}");
    assertThat(report.a2a().status()).isEqualTo(Status.PRESENT);
    assertThat(Checks.rules(report)).containsExactly("a2a-card-field", "a2a-card-old-path");
    assertThat(Checks.finding(report, "a2a-card-field").places())
        .extracting(Place::message)
        .contains(
            "\"skills[0].tags\" is missing (A2A 0.3).",
            "\"protocolVersion\" is missing (A2A 0.3).");
  }

  @Test
  void speaksTheDeclaredVersionWithItsTenant() {
    agent("GetTask", -32001, -32601);
    Report report =
        check(
            CARD,
            "{'supportedInterfaces': [{'url': 'URL', 'protocolBinding': 'JSONRPC',"
                + " 'protocolVersion': '1.0', 'tenant': 't1'}]}");
    assertThat(report.a2a().status()).isEqualTo(Status.PRESENT);
    assertThat(calls.get(0).at("/params/tenant").asText()).isEqualTo("t1");
  }

  @ParameterizedTest
  @CsvSource({"-32001,-32001,not-a2a", "-32009,-32009,version-not-supported"})
  void anotherJsonRpcServerIsBroken(int code, int otherwise, String reason) {
    agent("tasks/get", code, otherwise);
    Report report = check(CARD, "{'url': 'URL'}");
    assertThat(report.a2a())
        .extracting(A2a::status, A2a::reason)
        .containsExactly(Status.BROKEN, reason);
    assertThat(Checks.rules(report)).contains("a2a-endpoint-dead");
  }

  @ParameterizedTest
  @CsvSource({
    "200,BROKEN,not-a2a",
    "404,BROKEN,endpoint-not-found",
    "405,BROKEN,not-a2a",
    "401,DECLARED,needs-credentials",
    "403,UNKNOWN,endpoint-blocked",
    "503,UNKNOWN,endpoint-server-error"
  })
  void anEndpointThatSaysNothing(int http, Status status, String reason) {
    site.status("/agent", http);
    Report report = check(CARD, "{'url': 'URL'}");
    assertThat(report.a2a()).extracting(A2a::status, A2a::reason).containsExactly(status, reason);
    assertThat(report.a2a().remedy()).isNotEmpty();
    assertThat(Checks.rules(report).contains("a2a-endpoint-unverified"))
        .isEqualTo(status != Status.BROKEN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{}|BROKEN|a2a-card-no-endpoint",
        "{'name':|BROKEN|a2a-card-invalid",
        "{'url': '/agent'}|BROKEN|a2a-endpoint-dead",
        "{'url': 'http://nowhere.invalid/'}|BROKEN|a2a-endpoint-insecure",
        "{'url': 'tide.test:443', 'preferredTransport': 'GRPC'}|DECLARED|a2a-card-field"
      })
  void cardsThatCannotBeTried(String card, Status status, String rule) {
    Report report = check(CARD, card);
    assertThat(report.a2a().status()).isEqualTo(status);
    assertThat(Checks.rules(report)).contains(rule);
  }

  @Test
  void aCardLabelledAsTextIsReadButAnotherProposalsFileIsNoCard() {
    assertThat(check("/.well-known/agent.json", "{'agent_protocol': 1}").a2a().status())
        .isEqualTo(Status.ABSENT);
    assertThat(Checks.rules(Checks.check(site.text(CARD, "{}")))).contains("a2a-card-content-type");
  }
}
