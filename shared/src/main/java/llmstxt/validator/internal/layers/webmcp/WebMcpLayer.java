package llmstxt.validator.internal.layers.webmcp;

import java.util.List;
import llmstxt.validator.internal.check.CheckContext;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.check.LayerResult;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpEvidence;
import llmstxt.validator.internal.layers.webmcp.gather.WebMcpGatherer;
import llmstxt.validator.internal.layers.webmcp.judge.WebMcpStatus;
import llmstxt.validator.internal.layers.webmcp.rules.WebMcpRules;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.report.Layer;

/** Tools that a page offers to an agent in the browser. */
public final class WebMcpLayer implements LayerCheck<WebMcpEvidence> {
  @Override
  public LayerCheck.Profile profile() {
    return new LayerCheck.Profile(
        Layer.WEBMCP,
        "WebMCP",
        "For agents in a browser",
        "The specification is [WebMCP](https://github.com/webmachinelearning/webmcp), as Chromium"
            + " implements it.");
  }

  @Override
  public Class<WebMcpEvidence> evidenceType() {
    return WebMcpEvidence.class;
  }

  @Override
  public List<? extends Rule<?>> rules() {
    return WebMcpRules.ALL;
  }

  @Override
  public WebMcpEvidence gather(CheckContext context) {
    return new WebMcpGatherer(context).gather();
  }

  @Override
  public LayerResult judge(WebMcpEvidence evidence, View view) {
    List<RuleResult> results =
        evidence.page().seen().map(page -> RuleResult.of(WebMcpRules.ALL, page)).orElse(List.of());
    return LayerResult.of(WebMcpStatus.of(evidence, results), results, view, evidence.subject());
  }
}
