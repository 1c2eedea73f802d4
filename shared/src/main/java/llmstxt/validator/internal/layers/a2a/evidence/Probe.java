package llmstxt.validator.internal.layers.a2a.evidence;

import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.text.Message;

/**
 * One endpoint, asked for a task that does not exist.
 *
 * @param speaksA2a a yes holds the version that it answered in
 */
public record Probe(AgentCard.Endpoint endpoint, Outcome<String> speaksA2a) {
  public static final String NEEDS_CREDENTIALS = "needs-credentials";

  /** It speaks the binding, and knows no tasks or wants more than the probe gives. */
  public static final String NEEDS_A_MESSAGE = "needs-a-message";

  public boolean needsAMessage() {
    return speaksA2a.unanswered().filter(why -> why.reason().equals(NEEDS_A_MESSAGE)).isPresent();
  }

  /** Whether it answered, and only credentials or a real message could show more. */
  public boolean isDeclared() {
    return needsCredentials() || needsAMessage();
  }

  public boolean needsCredentials() {
    return speaksA2a.unanswered().filter(why -> why.reason().equals(NEEDS_CREDENTIALS)).isPresent();
  }

  public Message sentence() {
    return Message.of(
        "The endpoint {}, from the card's {}, {}.",
        endpoint.url(),
        endpoint.field(),
        speaksA2a.match(
            version -> Message.of("answers in A2A " + version), Obstacle::seen, Obstacle::seen));
  }
}
