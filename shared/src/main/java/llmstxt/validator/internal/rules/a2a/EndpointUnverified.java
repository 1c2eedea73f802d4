package llmstxt.validator.internal.rules.a2a;

import llmstxt.validator.internal.evidence.AgentEvidence;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class EndpointUnverified extends Rule<AgentEvidence> {
  EndpointUnverified() {
    super(
        About.advice(
                "a2a-endpoint-unverified",
                Severity.INFO,
                "An endpoint could not be tried",
                "Its answer does not show whether an agent is behind it.",
                "Try it with an official client and your own credentials. If it should be public,"
                    + " exempt it from bot protection.")
            .in(Layer.A2A));
  }

  @Override
  public void check(AgentEvidence agent, Findings findings) {
    for (AgentEvidence.Probe probe : agent.probes()) {
      if (probe.outcome() == AgentEvidence.Outcome.UNCLEAR
          || probe.outcome() == AgentEvidence.Outcome.NEEDS_CREDENTIALS) {
        findings.add("{}", probe.sentence()).at(probe.endpoint().url());
      }
    }
  }
}
