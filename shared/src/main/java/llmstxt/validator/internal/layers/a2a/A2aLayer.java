package llmstxt.validator.internal.layers.a2a;

import java.util.List;
import llmstxt.validator.internal.check.CheckContext;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.check.LayerResult;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.layers.a2a.evidence.A2aEvidence;
import llmstxt.validator.internal.layers.a2a.gather.A2aGatherer;
import llmstxt.validator.internal.layers.a2a.judge.A2aStatus;
import llmstxt.validator.internal.layers.a2a.rules.A2aRules;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.report.Layer;

/** An agent that other agents can call. */
public final class A2aLayer implements LayerCheck<A2aEvidence> {
  @Override
  public LayerCheck.Profile profile() {
    return new LayerCheck.Profile(
        Layer.A2A,
        "A2A",
        "For other agents",
        "The specification is [A2A](https://github.com/a2aproject/A2A), versions 0.3 and 1.0.");
  }

  @Override
  public Class<A2aEvidence> evidenceType() {
    return A2aEvidence.class;
  }

  @Override
  public List<? extends Rule<?>> rules() {
    return A2aRules.ALL;
  }

  @Override
  public A2aEvidence gather(CheckContext context) {
    return new A2aGatherer(context).gather(context.target().url());
  }

  @Override
  public LayerResult judge(A2aEvidence evidence, View view) {
    List<RuleResult> results =
        evidence.card().seen().map(card -> RuleResult.of(A2aRules.ALL, card)).orElse(List.of());
    return LayerResult.of(A2aStatus.of(evidence, results), results, view, evidence.subject());
  }
}
