package llmstxt.validator.internal.layers.a2a.evidence;

import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.text.Message;

/**
 * One endpoint, asked for a task that does not exist.
 *
 * @param speaksA2a a yes holds the version that it answered in
 */
public record Probe(AgentCard.Endpoint endpoint, Outcome<String> speaksA2a) {
  /** The report's name for why an endpoint did not answer in A2A. */
  public static String id(Reason reason) {
    return (reason.isOfRequest() ? "endpoint-" : "") + reason.id();
  }

  /** Whether it may be an agent that keeps no tasks, or wants more than the probe gives. */
  public boolean needsAMessage() {
    return isUnknownFor(Reason.NEEDS_A_MESSAGE);
  }

  public boolean isInFolder() {
    return isUnknownFor(Reason.NO_SERVER);
  }

  /** Whether only credentials, a real message or a server could show more. */
  public boolean isDeclared() {
    return isUnknownFor(Reason.NEEDS_CREDENTIALS) || needsAMessage() || isInFolder();
  }

  private boolean isUnknownFor(Reason reason) {
    return speaksA2a.unanswered().filter(why -> why.reason() == reason).isPresent();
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
