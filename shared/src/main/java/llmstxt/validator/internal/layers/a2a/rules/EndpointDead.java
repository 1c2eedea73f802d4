package llmstxt.validator.internal.layers.a2a.rules;

import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Run;
import llmstxt.validator.internal.layers.a2a.evidence.Probe;
import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class EndpointDead extends Rule<PublishedCard> {
  EndpointDead() {
    super(
        About.spec(
                "a2a-endpoint-dead",
                Severity.ERROR,
                "An endpoint does not speak A2A",
                "The card promises an agent that clients cannot talk to.",
                "Run an A2A server at that address, in the version and binding that the card"
                    + " declares, or correct the card.")
            .in(Layer.A2A));
  }

  @Override
  public void check(PublishedCard agent, Findings findings) {
    for (Probe probe : agent.probes()) {
      boolean hasAnswered =
          agent.message() != null
              && agent.messageEnded(Run.Result.ANSWERED)
              && agent.message().endpoint().equals(probe.endpoint().url());
      if (probe.speaksA2a() instanceof Outcome.No && !hasAnswered) {
        findings.add("{}", probe.sentence()).at(probe.endpoint().url());
      }
    }
  }
}
