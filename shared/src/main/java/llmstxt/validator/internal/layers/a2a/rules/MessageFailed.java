package llmstxt.validator.internal.layers.a2a.rules;

import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Run;
import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class MessageFailed extends Rule<PublishedCard> {
  MessageFailed() {
    super(
        About.advice(
                "a2a-message-failed",
                Severity.ERROR,
                "The agent failed on a message",
                "With --try, the agent is sent one message. It gave an error or no answer, and so"
                    + " it will for its callers.",
                "Look in the agent's log for this message. To send another, use --try-message.")
            .in(Layer.A2A));
  }

  @Override
  public void check(PublishedCard agent, Findings findings) {
    PublishedCard.Sent message = agent.message();
    // An endpoint that is dead has its own finding.
    if (message != null
        && agent.messageEnded(Run.Result.FAILED)
        && agent.probes().stream().anyMatch(probe -> !(probe.speaksA2a() instanceof Outcome.No))) {
      findings
          .add(
              "{} was sent {}, and gave {}.",
              message.endpoint(),
              message.run().sent(),
              message.run().detail())
          .at(message.endpoint());
    }
  }
}
