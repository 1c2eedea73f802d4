package llmstxt.validator.internal.layers.a2a.rules;

import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class CardContentType extends Rule<PublishedCard> {
  CardContentType() {
    super(
        About.advice(
                "a2a-card-content-type",
                Severity.INFO,
                "The agent card is not labelled as JSON",
                "Some clients refuse it.",
                "Send Content-Type: application/json.")
            .in(Layer.A2A));
  }

  @Override
  public void check(PublishedCard agent, Findings findings) {
    if (agent.card() != null && !agent.type().essence().endsWith("json")) {
      findings.add("The card is served as {}.", agent.type().essence()).at(agent.url());
    }
  }
}
