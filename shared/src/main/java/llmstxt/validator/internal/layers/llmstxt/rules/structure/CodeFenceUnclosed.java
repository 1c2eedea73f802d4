package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.List;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class CodeFenceUnclosed extends Rule<LlmsFile> {
  CodeFenceUnclosed() {
    super(
        About.advice(
            "code-fence-unclosed",
            Severity.WARNING,
            "A code block is never closed",
            "Markdown reads everything inside a fence as code, headings and links included.",
            "Close the block with a line of three backticks, or remove the fence."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    List<Block> blocks = file.document().blocks();
    Block last = blocks.isEmpty() ? null : blocks.get(blocks.size() - 1);
    if (last == null || last.kind() != Block.Kind.FENCED_CODE || !file.document().isWhole()) {
      return;
    }
    String code = file.source().text(last.span()).strip();
    boolean isClosed = code.length() > 6 && code.endsWith(code.substring(0, 3));
    if (code.contains("](") && !isClosed) {
      findings.add(last.span(), "This fence is never closed, so the links below it are code.");
    }
  }
}
