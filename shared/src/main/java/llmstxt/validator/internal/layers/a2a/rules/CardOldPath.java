package llmstxt.validator.internal.layers.a2a.rules;

import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class CardOldPath extends Rule<PublishedCard> {
  CardOldPath() {
    super(
        About.spec(
                "a2a-card-old-path",
                Severity.WARNING,
                "The agent card is only at the older path",
                "Since version 0.3, clients look at /.well-known/agent-card.json.",
                "Serve the same card at /.well-known/agent-card.json too.")
            .in(Layer.A2A));
  }

  @Override
  public void check(PublishedCard agent, Findings findings) {
    if (agent.currentPath() instanceof Outcome.No) {
      findings.add("The card was found at {} alone.", agent.url()).at(agent.url());
    }
  }
}
