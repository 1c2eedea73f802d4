package llmstxt.validator.internal.layers.llmstxt.rules;

import java.util.List;
import java.util.Optional;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Severity;

/** Reports each nested index that has an error or a low score. */
final class NestedIndexPoor extends Rule<List<LlmsTxtRules.NestedIndex>> {
  private static final int POOR_SCORE = 60;

  NestedIndexPoor() {
    super(
        About.advice(
                "nested-index-poor",
                Severity.WARNING,
                "A linked llms.txt has errors or a low score",
                "An agent that follows this file ends up there, so its faults are this file's too.",
                "Fix that file. Its findings are listed with it, under the nested indexes.")
            .many("{} linked llms.txt files have errors or a low score"));
  }

  @Override
  public void check(List<LlmsTxtRules.NestedIndex> indexes, Findings findings) {
    indexes.forEach(index -> check(index.link(), List.of(index.judged()), findings));
  }

  private static void check(Link link, List<LlmsTxt.Index> indexes, Findings findings) {
    for (LlmsTxt.Index index : indexes) {
      // Indexes at every depth are checked, so the message names the one that has the fault.
      Optional<Finding> error =
          index.findings().stream()
              .filter(finding -> finding.severity() == Severity.ERROR)
              .findFirst();
      if (error.isPresent() || index.score() < POOR_SCORE) {
        String worst = error.orElseGet(() -> index.findings().get(0)).title();
        findings
            .add(link.target(), "{} scores {}. {}.", index.url(), index.score(), Message.of(worst))
            .at(index.url());
      }
      check(link, index.nested(), findings);
    }
  }
}
