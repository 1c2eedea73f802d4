package llmstxt.validator.internal.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.testkit.Call;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the official clients never send. They themselves are tried in the end-to-end tests. */
class McpHandlerTest {
  private final McpHandler handler =
      new McpHandler(
          new Service(Environment.local(AddressPolicy.PUBLIC), Quotas.Settings.NONE, line -> {}));

  @ParameterizedTest
  @CsvSource({
    "tools/list,2026-07-28,2026-07-28,tools/list,200,0",
    "ping,2026-07-28,2026-07-28,ping,404,-32601",
    "tools/list,2099-01-01,2099-01-01,tools/list,400,-32022",
    "tools/list,2026-07-28,2025-11-25,tools/list,400,-32020",
    "tools/list,2026-07-28,2026-07-28,ping,400,-32020",
    "tools/call,2026-07-28,2026-07-28,tools/call,400,-32020"
  })
  void headersMustAgreeWithTheBody(
      String method,
      String version,
      String versionHeader,
      String methodHeader,
      int status,
      int code)
      throws IOException {
    Call.Reply reply =
        Call.rpc(
                "/mcp",
                method,
                "{'name': 'a', '_meta': {'io.modelcontextprotocol/protocolVersion': '"
                    + version
                    + "', 'io.modelcontextprotocol/clientCapabilities': {}}}")
            .header("MCP-Protocol-Version", versionHeader)
            .header("Mcp-Method", methodHeader)
            .to(handler);
    assertThat(List.of(reply.status(), reply.json().at("/error/code").asInt()))
        .containsExactly(status, code);
  }

  @Test
  void theHandshakeGeneration() throws IOException {
    assertThat(
            Call.rpc("/mcp", "initialize", "{'protocolVersion': '2024-11-05'}")
                .to(handler)
                .json()
                .at("/result/protocolVersion")
                .asText())
        .isEqualTo("2025-11-25");
    assertThat(
            Call.rpc("/mcp", "ping", "{}")
                .header("MCP-Protocol-Version", "1999-01-01")
                .to(handler)
                .status())
        .isEqualTo(400);
    assertThat(
            new Call("POST", "/mcp")
                .body("{\"jsonrpc\": \"2.0\", \"method\": \"notifications/initialized\"}")
                .to(handler))
        .extracting(Call.Reply::status, Call.Reply::body)
        .containsExactly(202, "");
    assertThat(new Call("GET", "/mcp").to(handler).status()).isEqualTo(405);
  }

  @Test
  void aBadArgumentIsAResultAndAnUnknownToolAnError() throws IOException {
    JsonNode result =
        Call.rpc("/mcp", "tools/call", "{'name': 'validate_llms_txt', 'arguments': {'url': 7}}")
            .to(handler)
            .json()
            .path("result");
    assertThat(List.of(result.path("isError").asBoolean(), result.at("/content/0/text").asText()))
        .containsExactly(true, "\"url\" must be a string, not \"7\".");
    assertThat(
            Call.rpc("/mcp", "tools/call", "{'name': 'other'}")
                .to(handler)
                .json()
                .at("/error/code")
                .asInt())
        .isEqualTo(-32602);
  }
}
