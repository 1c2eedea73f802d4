package llmstxt.validator.internal.card;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import llmstxt.validator.testkit.Call;
import org.junit.jupiter.api.Test;

class CardHandlerTest {
  @Test
  void namesThePublicUrlWhateverTheRequestSays() throws IOException {
    Call.Reply reply =
        new Call("GET", "/.well-known/agent-card.json")
            .header("Host", "evil.test")
            .header("X-Forwarded-Host", "evil.test")
            .to(new CardHandler("https://tide.test", line -> {}));
    assertThat(reply.json().findValuesAsText("url"))
        .hasSize(3)
        .containsOnly("https://tide.test/a2a");
    assertThat(reply.json().path("capabilities")).allMatch(claim -> !claim.asBoolean());
    assertThat(reply.headers().path("etag").asText()).matches("\"\\w+\"");
  }
}
