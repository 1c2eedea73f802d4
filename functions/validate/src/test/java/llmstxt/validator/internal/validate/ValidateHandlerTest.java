package llmstxt.validator.internal.validate;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.tests.annotations.Event;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.testkit.Call;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidateHandlerTest {
  @AutoClose private final Site site = new Site().withDocs();
  private final List<String> log = new ArrayList<>();
  private final Environment environment = Environment.local(AddressPolicy.allowing("127.0.0.1"));
  private final ValidateHandler handler =
      new ValidateHandler(new Service(environment, Quotas.Settings.NONE, log::add));

  private static Call draft(String text) {
    return new Call("POST", "/api/validate").query("links", "none").body(text);
  }

  @ParameterizedTest
  @Event(value = "draft-event.json", type = APIGatewayV2HTTPEvent.class)
  void readsAwssOwnEventWithABase64Body(APIGatewayV2HTTPEvent event) throws IOException {
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    handler.handleRequest(new ByteArrayInputStream(Json.bytes(event)), answer, null);
    JsonNode report = Call.Reply.of(answer.toByteArray()).json();
    assertThat(report.at("/llmsTxt/title").asText()).isEqualTo("Caf\uFFFD");
    assertThat(report.findValuesAsText("rule")).contains("invalid-utf-8");
    assertThat(report.has("webmcp") || report.has("a2a")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "/guide.md,/llms.txt,200,form,markdown",
    "/,/llms.txt,400,code,page-not-listed",
    "/guide.md,/old/llms.txt,400,code,file-not-read",
    "/guide.md,'',400,code,file-missing"
  })
  void aPageIsShownOnlyIfTheFileListsIt(
      String page, String file, int status, String field, String value) throws IOException {
    Call.Reply reply =
        new Call("GET", "/api/page")
            .query("url", site.url(page))
            .query("file", file.isEmpty() ? "" : site.url(file))
            .to(handler);
    assertThat(reply.status()).isEqualTo(status);
    assertThat(reply.json().path(field).asText()).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({
    "url,'',url-missing",
    "url,ftp://tide.test,url-scheme",
    "url,http://127.0.0.2/,address-not-public",
    "links,most,option-invalid",
    "format,xml,option-invalid",
    "fresh,yes,option-invalid",
    "timeoutSeconds,soon,option-invalid"
  })
  void aBadRequestIsAProblemThatNamesItsCause(String name, String value, String code)
      throws IOException {
    Call.Reply reply =
        new Call("GET", "/api/validate").query("url", site.url("/")).query(name, value).to(handler);
    assertThat(
            List.of(
                reply.status(),
                reply.headers().path("content-type").asText(),
                reply.json().path("code").asText()))
        .containsExactly(400, "application/problem+json", code);
    assertThat(site.requests()).isEmpty();
  }

  @Test
  void otherMethodsAndLargeDrafts() throws IOException {
    assertThat(new Call("DELETE", "/api/validate").to(handler).status()).isEqualTo(405);
    assertThat(new Call("OPTIONS", "/api/validate").to(handler).status()).isEqualTo(204);
    assertThat(draft("x".repeat(Limits.DRAFT_BYTES + 1)).to(handler).status()).isEqualTo(413);
  }

  @Test
  void aDraftWithoutLinksCausesNoTraffic() throws IOException {
    assertThat(
            draft(Site.FILE).query("url", site.url("/")).to(handler).json().path("score").asInt())
        .isEqualTo(100);
    assertThat(site.requests()).isEmpty();
  }

  @Test
  void aCorrectedFileThatWouldNotFitIsLeftOutWithTheReason() throws IOException {
    JsonNode report =
        draft("#Tide\n\n" + "say \"a\" \"b\" \"c\"\n".repeat(200_000)).to(handler).json();
    assertThat(report.has("fixed")).isFalse();
    assertThat(report.at("/fix/omitted").asText()).contains("too large");
  }

  @Test
  void logsOneLineWithoutTheSitesTextOrTheUrlsQuery() throws IOException {
    new Call("GET", "/api/validate").query("url", site.url("/private?token=secret")).to(handler);
    assertThat(log).singleElement().asString().doesNotContain("secret", "private", "Tide", "\n");
    JsonNode line = Json.parse(log.get(0));
    assertThat(line.at("/_aws/CloudWatchMetrics/0/Metrics").findValuesAsText("Name"))
        .containsExactly("milliseconds", "present", "cacheHit")
        .allMatch(name -> line.path(name).isNumber());
  }

  @Test
  void aFaultOfOursShowsNoStackTrace() throws IOException {
    ValidateHandler faulty =
        new ValidateHandler(
            new Service(
                environment.with(
                    (InstantSource)
                        () -> {
                          throw new IllegalStateException("secret");
                        }),
                Quotas.Settings.NONE,
                log::add));
    Call.Reply reply = draft("# Tide").to(faulty);
    assertThat(reply.status()).isEqualTo(500);
    assertThat(reply.body()).doesNotContain("secret", "Exception").contains("request-1");
    assertThat(log.get(0)).contains("IllegalStateException").doesNotContain("secret");
  }
}
