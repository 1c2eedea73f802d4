package llmstxt.validator.internal.layers.llmstxt.rules.file;

import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class FileTooComplex extends Rule<LlmsFile> {
  FileTooComplex() {
    super(
        About.advice(
            "file-too-complex",
            Severity.ERROR,
            "The Markdown is too complex to parse",
            "Thousands of unclosed brackets, or hundreds of thousands of lines, stall the parsers"
                + " that agents use.",
            "Look at this line for output that a generator repeated or left unclosed, or split the"
                + " file."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    if (!file.document().isWhole()) {
      findings.add(
          Span.at(file.document().readUpTo()),
          "Parsing stopped here. What follows was not checked.");
    }
  }
}
