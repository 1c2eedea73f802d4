package llmstxt.validator.internal.layers.a2a.rules;

import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class CardInvalid extends Rule<PublishedCard> {
  CardInvalid() {
    super(
        About.spec(
                "a2a-card-invalid",
                Severity.ERROR,
                "The agent card is not valid JSON",
                "No client can read it.",
                "Serve one JSON object, with no comments or trailing commas.")
            .in(Layer.A2A));
  }

  @Override
  public void check(PublishedCard agent, Findings findings) {
    if (agent.card() == null) {
      findings.add("{} does not parse as a JSON object.", agent.url()).at(agent.url());
    }
  }
}
