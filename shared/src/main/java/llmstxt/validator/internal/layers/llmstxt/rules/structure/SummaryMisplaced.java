package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class SummaryMisplaced extends Rule<LlmsFile> {
  SummaryMisplaced() {
    super(
        About.advice(
            "summary-misplaced",
            Severity.WARNING,
            "The summary does not follow the title",
            "Parsers take a blockquote for the summary only when it comes straight after the"
                + " title.",
            "Put a blockquote that says what the site is directly below the title."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    Block title = document.title();
    Block summary = document.summary();
    if (title != null
        && summary != null
        && document.blocks().stream()
            .filter(
                block ->
                    block.span().start() > title.span().start()
                        && block.span().start() < summary.span().start())
            .anyMatch(block -> block.level() != 1 && block.kind() != Block.Kind.DEFINITION)) {
      findings.add(summary.span(), "There is other text between the title and this blockquote.");
    }
  }
}
