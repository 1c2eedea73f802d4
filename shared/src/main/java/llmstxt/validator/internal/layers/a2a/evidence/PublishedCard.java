package llmstxt.validator.internal.layers.a2a.evidence;

import java.util.List;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Run;
import llmstxt.validator.internal.text.ContentType;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What stands at one of a card's paths, and what its endpoints answered.
 *
 * @param currentPath whether it stands at the path that clients ask today
 * @param card null if it is not a JSON object
 * @param probes the endpoints that were tried, in the card's order
 * @param message the message that the owner asked to have sent; null if there was no such request
 */
public record PublishedCard(
    HttpUrl url,
    Outcome<HttpUrl> currentPath,
    ContentType type,
    @Nullable AgentCard card,
    List<Probe> probes,
    @Nullable Sent message) {
  /** One message, and the endpoint that it went to; "" if there was none to send it to. */
  public record Sent(String endpoint, Run run) {}

  public boolean messageEnded(Run.Result result) {
    return message != null && message.run().result() == result;
  }
}
