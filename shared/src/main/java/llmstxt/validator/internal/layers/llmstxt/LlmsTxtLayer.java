package llmstxt.validator.internal.layers.llmstxt;

import java.util.List;
import llmstxt.validator.internal.check.CheckContext;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.check.LayerResult;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.layers.llmstxt.gather.LlmsTxtGatherer;
import llmstxt.validator.internal.layers.llmstxt.judge.LlmsTxtJudge;
import llmstxt.validator.internal.layers.llmstxt.rules.LlmsTxtRules;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;

/** An index of the site, for crawlers. */
public final class LlmsTxtLayer implements LayerCheck<LlmsTxtEvidence> {
  @Override
  public LayerCheck.Profile profile() {
    return new LayerCheck.Profile(
        Layer.LLMS_TXT,
        "llms.txt",
        "For crawlers",
        "The specification is at [llmstxt.org](https://llmstxt.org/).");
  }

  @Override
  public Class<LlmsTxtEvidence> evidenceType() {
    return LlmsTxtEvidence.class;
  }

  @Override
  public List<? extends Rule<?>> rules() {
    return LlmsTxtRules.all();
  }

  @Override
  public LlmsTxtEvidence gather(CheckContext context) {
    return LlmsTxtGatherer.gather(context);
  }

  @Override
  public LayerResult judge(LlmsTxtEvidence evidence, View view) {
    return new LlmsTxtJudge(view).judge(evidence);
  }
}
