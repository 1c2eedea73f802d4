package llmstxt.validator.internal.layers.a2a.rules;

import llmstxt.validator.internal.evidence.Run;
import llmstxt.validator.internal.layers.a2a.evidence.Probe;
import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class EndpointUnproven extends Rule<PublishedCard> {
  EndpointUnproven() {
    super(
        About.advice(
                "a2a-endpoint-unproven",
                Severity.INFO,
                "The agent could not be confirmed without sending it a message",
                "This checker starts no task on someone else's agent, so it asks only for a task"
                    + " that does not exist. An agent that keeps no tasks may work all the same.",
                A2aRules.PROVE_IT)
            .in(Layer.A2A));
  }

  @Override
  public void check(PublishedCard agent, Findings findings) {
    for (Probe probe : agent.probes()) {
      if (probe.needsAMessage()
          && (agent.message() == null || agent.messageEnded(Run.Result.LEFT_ALONE))) {
        findings.add("{}", probe.sentence()).at(probe.endpoint().url());
      }
    }
  }
}
