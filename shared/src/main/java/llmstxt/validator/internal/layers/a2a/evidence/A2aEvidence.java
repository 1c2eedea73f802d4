package llmstxt.validator.internal.layers.a2a.evidence;

import java.util.List;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What was seen of a site's A2A agent.
 *
 * @param missing why no card could be read, or null if something stands at {@code url}
 * @param card null if there is none, or it is not a JSON object
 * @param probes the endpoints that were tried, in the card's order
 */
public record A2aEvidence(
    HttpUrl url,
    @Nullable NoFile missing,
    boolean atOldPath,
    ContentType type,
    @Nullable AgentCard card,
    List<Probe> probes,
    List<Step> steps) {
  /**
   * One endpoint, asked for a task that does not exist.
   *
   * @param reason the stable name of any outcome but {@code SPEAKS_A2A}
   * @param seen completes a sentence whose subject is the endpoint
   */
  public record Probe(AgentCard.Endpoint endpoint, Outcome outcome, String reason, Message seen) {
    public Message sentence() {
      return Message.of(
          "The endpoint {}, from the card's {}, {}.", endpoint.url(), endpoint.field(), seen);
    }
  }

  /** What a probe showed, best first. */
  public enum Outcome {
    SPEAKS_A2A,
    NEEDS_CREDENTIALS,
    UNCLEAR,
    DEAD
  }
}
