package llmstxt.validator.internal.layers.llmstxt.rules.file;

import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.report.Severity;

final class WrongContentType extends Rule<LlmsFile> {
  WrongContentType() {
    super(
        About.advice(
            "content-type",
            Severity.WARNING,
            "The file is not labelled as text",
            "Agents choose how to read an answer by its Content-Type. They skip downloads, and"
                + " strip what they take for HTML.",
            "Send Content-Type: text/plain; charset=utf-8, or text/markdown; charset=utf-8."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    ContentType type = file.serving() == null ? null : file.serving().type();
    if (type == null || type.isPlain() || type.isMarkdown()) {
      return;
    }
    if (type.essence().isEmpty()) {
      findings.add("The file is served without a valid Content-Type.");
    } else {
      findings.add("The file is served as {}.", type.essence());
    }
  }
}
