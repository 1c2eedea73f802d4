package llmstxt.validator.internal.layers.llmstxt.rules;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

/** A nested index that lists nothing is as bad as a dead link. Its other findings are left out. */
final class NestedIndexPoor extends Rule<List<LlmsTxtRules.NestedIndex>> {
  private static final Set<String> NO_INDEX =
      Set.of("no-links", "file-not-markdown", "file-fenced", "file-empty");

  NestedIndexPoor() {
    super(
        About.advice(
                "nested-index-poor",
                Severity.WARNING,
                "A linked llms.txt leads nowhere",
                "An agent that follows this link finds no list of pages there.",
                "Fix that file, or remove the link.")
            .many("{} linked llms.txt files lead nowhere"));
  }

  static Optional<RuleResult> fault(LlmsTxtRules.NestedIndex index) {
    return index.results().stream()
        .filter(result -> NO_INDEX.contains(result.about().id()))
        .findFirst();
  }

  @Override
  public void check(List<LlmsTxtRules.NestedIndex> indexes, Findings findings) {
    for (LlmsTxtRules.NestedIndex index : indexes) {
      fault(index)
          .ifPresent(
              fault -> {
                HttpUrl url = index.file().document().url();
                LlmsFile parent = index.parent();
                Occurrence found =
                    findings
                        .add(
                            parent.linkTo(index.file()).target(),
                            "{}: {}.",
                            url,
                            Message.of(fault.about().title()))
                        .at(url)
                        .rated(fault.about().severity());
                // The first index is one of the main file's.
                if (!parent.document().url().equals(indexes.get(0).parent().document().url())) {
                  found.inIndex(parent.document().url(), parent.source());
                }
              });
    }
  }
}
