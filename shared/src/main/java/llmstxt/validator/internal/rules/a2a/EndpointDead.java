package llmstxt.validator.internal.rules.a2a;

import llmstxt.validator.internal.evidence.AgentEvidence;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class EndpointDead extends Rule<AgentEvidence> {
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
  public void check(AgentEvidence agent, Findings findings) {
    for (AgentEvidence.Probe probe : agent.probes()) {
      if (probe.outcome() == AgentEvidence.Outcome.DEAD) {
        findings.add("{}", probe.sentence()).at(probe.endpoint().url());
      }
    }
  }
}
