package llmstxt.validator.internal.layers.a2a.rules;

import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class CardNoEndpoint extends Rule<PublishedCard> {
  CardNoEndpoint() {
    super(
        About.spec(
                "a2a-card-no-endpoint",
                Severity.ERROR,
                "The agent card names no endpoint",
                "A client has nowhere to send a message.",
                "Add \"supportedInterfaces\" (1.0) or \"url\" (0.3) with the address of a running"
                    + " agent, or remove the card.")
            .in(Layer.A2A));
  }

  @Override
  public void check(PublishedCard agent, Findings findings) {
    if (agent.card() != null && agent.card().endpoints().isEmpty()) {
      findings.add("Neither \"supportedInterfaces\" nor \"url\" holds an address.").at(agent.url());
    }
  }
}
