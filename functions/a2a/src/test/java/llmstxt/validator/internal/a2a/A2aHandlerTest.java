package llmstxt.validator.internal.a2a;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.ForwardingTransport;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.fetch.Transport;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.MonotonicClock;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.store.MemoryStore;
import llmstxt.validator.testkit.Call;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class A2aHandlerTest {
  @AutoClose private final Site site = new Site().withDocs();
  private final TestClock clock = new TestClock();
  private volatile String slowPath = "";
  private final A2aHandler handler =
      new A2aHandler(
          new Service(
              Environment.local(AddressPolicy.allowing("127.0.0.1"))
                  .with(new MemoryStore(clock))
                  .with(clock)
                  .with(new MonotonicClock(clock::nanoTime, clock::get))
                  .with((Transport.Opener) deadline -> slowNetwork()),
              new Quotas.Settings(3, 0, 0, ""),
              line -> {}));

  /** The slow path takes its time on the test's clock. */
  private Transport slowNetwork() {
    Deadline real = Deadline.after(Duration.ofMinutes(5));
    return new ForwardingTransport(Network.of(AddressPolicy.allowing("127.0.0.1")).open(real)) {
      @Override
      public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
          throws IOException {
        if (request.url().encodedPath().equals(slowPath)) {
          clock.answerAfter(Limits.HURRIED_TIME, deadline.remaining());
        }
        return super.exchange(request, real, reader);
      }
    };
  }

  private JsonNode v1(String method, String params) throws IOException {
    return Call.rpc("/a2a", method, params).header("A2A-Version", "1.0").to(handler).json();
  }

  private JsonNode send(String part) throws IOException {
    return v1(
        "SendMessage",
        "{'message': {'messageId': '1', 'role': 'ROLE_USER', 'parts': [" + part + "]}}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "tide.test|tide.test",
        "Is the llms.txt of tide.test/docs, made with Next.js, good?|tide.test/docs",
        "Check (https://tide.test/a_(b)).|https://tide.test/a_(b)",
        "See [this](https://tide.test/).|https://tide.test/",
        "What about bücher.test's file?|bücher.test",
        "Mail ann@other.test about <tide.test:8080>|tide.test:8080",
        "point.md|point.md",
        "Check my llms.txt and README.md, e.g. now|``"
      })
  void findsTheUrlInASentence(String text, String url) {
    assertThat(UrlInText.find(text)).isEqualTo(url);
  }

  @Test
  void nextGivesALinkThatOutlastsAPartMoreTime() throws IOException {
    slowPath = "/api.md";
    String ask = "'url': '" + site.url("/") + "', 'links': 'all', 'timeoutSeconds': 1";
    JsonNode report = null;
    for (int part = 0; part < 3; part++) {
      report = send("{'data': {" + ask + "}}").at("/result/task/artifacts/0/parts/1/data");
      ask = "'next': '" + report.path("next").asText() + "'";
    }
    assertThat(report.has("next")).isFalse();
    assertThat(report.at("/llmsTxt/links/ok").asInt()).isEqualTo(2);
  }

  @Test
  void withNoUrlItSaysWhatItNeedsAndABadOneIsRejectedInWords() throws IOException {
    assertThat(send("{'text': 'Hello'}").at("/result/message/parts/0/text").asText())
        .contains("domain or URL");
    JsonNode status = send("{'data': {'url': 'http://127.0.0.2/'}}").at("/result/task/status");
    assertThat(status.path("state").asText()).isEqualTo("TASK_STATE_REJECTED");
    assertThat(status.at("/message/parts/0/text").asText()).contains("not a public address");
  }

  @Test
  void aTaskIsKeptForADayInBothVersionsAndListedToNobody() throws IOException {
    JsonNode task = send("{'text': '" + site.url("/") + "'}").at("/result/task");
    String id = "{'id': '" + task.path("id").asText() + "'}";
    assertThat(v1("GetTask", id).path("result")).isEqualTo(task);
    assertThat(
            Call.rpc("/a2a", "tasks/get", id)
                .to(handler)
                .json()
                .at("/result/status/state")
                .asText())
        .isEqualTo("completed");
    assertThat(v1("CancelTask", id).at("/error/code").asInt()).isEqualTo(-32002);
    assertThat(v1("ListTasks", "{}").at("/result/tasks")).isEmpty();
    clock.advance(Limits.TASK_LIFE);
    assertThat(v1("GetTask", id).at("/error/code").asInt()).isEqualTo(-32001);
  }

  @Test
  void aSlowSiteIsCutShortUnlessTheCallerGivesMoreTime() throws IOException {
    slowPath = "/api.md";
    JsonNode parts = send("{'text': '" + site.url("/") + "'}").at("/result/task/artifacts/0/parts");
    assertThat(parts.at("/0/text").asText()).contains("incomplete", "timeoutSeconds");
    assertThat(
            send("{'data': {'url': '" + site.url("/") + "', 'timeoutSeconds': 20}}")
                .findValue("complete")
                .asBoolean())
        .isTrue();
  }

  @Test
  void aCallerPastItsLimitGetsTheProtocolsError() throws IOException {
    for (int i = 0; i < 3; i++) {
      assertThat(send("{'text': '" + site.url("/") + "'}").has("result")).isTrue();
    }
    assertThat(send("{'text': '" + site.url("/") + "'}").at("/error/code").asInt())
        .isEqualTo(-32000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "SendStreamingMessage|{}|-32004",
        "SubscribeToTask|{}|-32004",
        "GetExtendedAgentCard|{}|-32004",
        "ListTaskPushNotificationConfigs|{}|-32003",
        "message/send|{}|-32601",
        "GetTask|{'id': 7}|-32602",
        "GetTask|[]|-32602",
        "GetTask|7|-32602",
        "SendMessage|{'message': null}|-32602",
        "SendMessage|{'message': {'messageId': '1', 'role': 'ROLE_USER', 'parts': [{'raw':"
            + " 'AA=='}]}}|-32005",
        "GetTask|{|-32700"
      })
  void everyOtherCallGetsItsCode(String method, String params, int code) throws IOException {
    assertThat(v1(method, params).at("/error/code").asInt()).isEqualTo(code);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[", "{\"a\":", "9", "\"", "\\", " "})
  void bodiesThatArePathologicalForTheParser(String piece) throws IOException {
    Call.Reply reply =
        new Call("POST", "/a2a").body(piece.repeat(4_000_000 / piece.length())).to(handler);
    assertThat(List.of(reply.status(), reply.json().at("/error/code").asInt()))
        .containsExactly(200, -32700);
  }
}
