package llmstxt.validator.internal.layers.a2a.rules;

import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.layers.a2a.evidence.Probe;
import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class EndpointUnverified extends Rule<PublishedCard> {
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
  public void check(PublishedCard agent, Findings findings) {
    for (Probe probe : agent.probes()) {
      if (probe.speaksA2a() instanceof Outcome.Unknown
          && !probe.needsAMessage()
          && !probe.isInFolder()) {
        findings.add("{}", probe.sentence()).at(probe.endpoint().url());
      }
    }
  }
}
