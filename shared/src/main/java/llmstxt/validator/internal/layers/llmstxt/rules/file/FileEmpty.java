package llmstxt.validator.internal.layers.llmstxt.rules.file;

import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class FileEmpty extends Rule<LlmsFile> {
  FileEmpty() {
    super(
        About.spec(
            "file-empty",
            Severity.ERROR,
            "The file is empty",
            "The specification requires at least a title, and an empty file tells an agent"
                + " nothing.",
            "Write a title (# Name), a summary (> …) and lists of links. If a tool makes the file,"
                + " look at its log."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    if (file.document().isBlank()) {
      findings.add("The file has no text in it.");
    }
  }
}
