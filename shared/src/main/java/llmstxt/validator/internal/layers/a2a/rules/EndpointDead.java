package llmstxt.validator.internal.layers.a2a.rules;

import llmstxt.validator.internal.layers.a2a.evidence.A2aEvidence;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class EndpointDead extends Rule<A2aEvidence> {
  EndpointDead() {
    super(
        About.spec(
                "a2a-endpoint-dead",
                Severity.ERROR,
                "An endpoint does not answer in A2A",
                "The card promises an agent that clients cannot talk to.",
                "Run an A2A server at that address, in the version and binding that the card"
                    + " declares, or correct the card.")
            .in(Layer.A2A));
  }

  @Override
  public void check(A2aEvidence agent, Findings findings) {
    for (A2aEvidence.Probe probe : agent.probes()) {
      if (probe.outcome() == A2aEvidence.Outcome.DEAD) {
        findings.add("{}", probe.sentence()).at(probe.endpoint().url());
      }
    }
  }
}
