package llmstxt.validator.internal.layers.llmstxt.rules.file;

import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class FileTooLarge extends Rule<LlmsFile> {
  FileTooLarge() {
    super(
        About.advice(
            "file-too-large",
            Severity.ERROR,
            "The file is too large to read",
            "No agent reads an index of this size.",
            "Keep llms.txt to a list of links. Move page contents to llms-full.txt, and long lists"
                + " to an llms.txt in each section."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    if (file.serving() != null && file.serving().truncated()) {
      findings.add(
          "The file is over {} MB after decompression. Reading stopped there, and only that part"
              + " was checked.",
          Limits.FILE_BYTES >> 20);
    }
  }
}
