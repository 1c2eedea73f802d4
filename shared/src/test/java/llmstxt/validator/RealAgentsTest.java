package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.report.A2a;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Agents that depart from the official SDKs' answers, and the message that an owner may send. */
class RealAgentsTest {
  private static final String CARD =
      "{'name': 'Tide', 'protocolVersion': '0.3.0', 'url': 'https://tide.test/a2a', 'skills':"
          + " [{'examples': ['Quayside']}]}";
  private static final String UNKNOWN_METHOD =
      "'error': {'code': -32601, 'message': 'Method not found'}";

  private final Table site = new Table().withDocs().json("/.well-known/agent-card.json", CARD);
  private final List<JsonNode> calls = new CopyOnWriteArrayList<>();

  /** The method "*" takes all others. */
  private void answer(Map<String, String> byMethod) {
    site.on(
        "/a2a",
        request -> {
          JsonNode call = Table.json(request);
          calls.add(call);
          String member =
              byMethod.getOrDefault(
                  call.path("method").asText(), byMethod.getOrDefault("*", UNKNOWN_METHOD));
          return Table.reply(
                  200,
                  "application/json",
                  "{\"jsonrpc\": \"2.0\", \"id\": "
                      + call.path("id")
                      + ", "
                      + member.replace('\'', '"')
                      + "}")
              .answer(request);
        });
  }

  @ParameterizedTest
  @CsvSource({
    "tasks/get,-32603,Task not found,PRESENT",
    "tasks/get,-32004,This agent keeps no tasks,DECLARED",
    "tasks/get,-32602,contextId is required,DECLARED",
    "*,-32601,Method not found,DECLARED",
    "*,-32600,Only message/send is supported,DECLARED",
    "*,-32603,Task not found,BROKEN",
    "*,-32000,Server error,BROKEN",
    "GetTask,-32001,Task not found,BROKEN"
  })
  void anEndpointIsJudgedByWhatItTellsApart(
      String method, int code, String message, Status status) {
    answer(Map.of(method, "'error': {'code': " + code + ", 'message': '" + message + "'}"));
    Report report = site.check();
    assertThat(report.a2a().status()).isEqualTo(status);
    assertThat(report.complete()).isTrue();
    assertThat(calls).noneMatch(call -> call.path("params").has("message"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tasks/get", "GetTask"})
  void anInterfaceThatNamesNoVersionMayBeEither(String method) {
    answer(Map.of(method, "'error': {'code': -32001}"));
    site.json(
        "/.well-known/agent-card.json",
        "{'supportedInterfaces': [{'url': 'https://tide.test/a2a'}]}");
    assertThat(site.check().a2a().status()).isEqualTo(Status.PRESENT);
  }

  @Test
  void overHttpJsonAnErrorMayComeAsA500() {
    site.json(
        "/.well-known/agent-card.json",
        CARD.replace("'url'", "'preferredTransport': 'HTTP+JSON', 'url'"));
    site.on(
        "/a2a/v1/tasks/*",
        Table.reply(
            500, "application/json", "{\"code\": -32603, \"message\": \"Task not found: 7\"}"));
    assertThat(site.check().a2a().status()).isEqualTo(Status.PRESENT);
  }

  @Test
  void aCardIsCheckedAtTheAddressThatWasGiven() {
    answer(Map.of("tasks/get", "'error': {'code': -32001}"));
    String path = "/api/.well-known/tides/agent-card.json?id=1";
    site.status("/.well-known/agent-card.json", 404).json(path, CARD);
    assertThat(site.check(path, Options.DEFAULTS).a2a())
        .extracting(A2a::status, A2a::cardUrl)
        .containsExactly(Status.PRESENT, Table.SITE + path);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'result': {'parts': [{'text': 'At noon'}]}            | PRESENT | At noon
          'result': {'id': '1', 'status': {'state': 'working'}} | PRESENT | Later
          'result': {'id': '1', 'status': {'state': 'failed'}}  | BROKEN  | failed
          'error': {'code': -32603, 'message': 'No model key'}  | BROKEN  | No model key
          'result': {}                                          | BROKEN  | result
          """)
  void theOwnersMessageDecides(String reply, Status status, String shown) {
    answer(
        Map.of(
            "message/send",
            reply,
            "tasks/get",
            "'result': {'status': {'state': 'completed'}, 'artifacts': [{'parts': [{'text':"
                + " 'Later'}]}]}"));
    A2a agent = tryOut();
    assertThat(agent.status()).isEqualTo(status);
    assertThat(agent.trials().get(0).detail()).contains(shown);
    assertThat(calls)
        .map(call -> call.at("/params/message/parts/0/text").asText())
        .containsOnlyOnce("Quayside");
  }

  private A2a tryOut() {
    return new Validator(site.environment().runningWith(new Consent(Map.of(), "")))
        .validate(Table.SITE, Options.DEFAULTS)
        .a2a();
  }

  @ParameterizedTest
  @CsvSource({"500,PRESENT", "502,UNKNOWN"})
  void anAgentThatKnowsTasksMayThrowOnAMadeUpMethod(int http, Status status) {
    site.on(
        "/a2a",
        request ->
            (Table.json(request).path("method").asText().equals("tasks/get")
                    ? Table.agent("tasks/get", -32001, -32601)
                    : Table.reply(http, "text/plain", "Error"))
                .answer(request));
    assertThat(site.check().a2a().status()).isEqualTo(status);
  }

  @Test
  void overHttpJsonOnlyAMessageTellsAnAgentWithoutTasksFromNone() {
    site.json(
        "/.well-known/agent-card.json",
        CARD.replace("'url'", "'preferredTransport': 'HTTP+JSON', 'url'"));
    A2a untried = site.check().a2a();
    assertThat(untried.status()).isEqualTo(Status.DECLARED);
    assertThat(untried.summary()).contains("no agent is there, or it keeps no tasks");
    assertThat(untried.remedy()).contains("--try");
    assertThat(site.requests()).noneMatch(request -> request.contains("message:send"));
    assertThat(tryOut().status()).isEqualTo(Status.BROKEN);
    site.json("/a2a/v1/message:send", "{'message': {'content': [{'text': 'At noon'}]}}");
    assertThat(tryOut().status()).isEqualTo(Status.PRESENT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"message/send", "SendMessage"})
  void aMessageIsTriedInEachVersionThatTheCardLeavesOpen(String method) {
    answer(Map.of(method, "'result': {'parts': [{'text': 'At noon'}]}"));
    site.json(
        "/.well-known/agent-card.json",
        "{'supportedInterfaces': [{'url': 'https://tide.test/a2a'}]}");
    assertThat(tryOut().status()).isEqualTo(Status.PRESENT);
    assertThat(calls).map(call -> call.path("method").asText()).containsOnlyOnce(method);
  }

  @Test
  void aReplyWithoutTheRequestsIdIsNoAnswer() {
    site.json("/a2a", "{'jsonrpc': '2.0', 'id': 1, 'result': {'parts': [{'text': 'At noon'}]}}");
    A2a agent = tryOut();
    assertThat(agent.status()).isEqualTo(Status.BROKEN);
    assertThat(agent.trials().get(0).detail()).contains("id");
  }
}
