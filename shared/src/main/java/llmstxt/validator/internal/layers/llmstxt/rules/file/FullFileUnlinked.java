package llmstxt.validator.internal.layers.llmstxt.rules.file;

import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

final class FullFileUnlinked extends Rule<LlmsFile> {
  FullFileUnlinked() {
    super(
        About.advice(
            "full-file-unlinked",
            Severity.INFO,
            "llms-full.txt exists, but the file does not link to it",
            "llms-full.txt is a convention, not part of the specification, so few agents look for"
                + " it unasked.",
            "Add a link to it, and say how large it is."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    HttpUrl full = file.around().fullSeen().orElse(null);
    if (full != null && !file.source().text().contains("llms-full.txt")) {
      findings.add("{} answers with a text file.", full).at(full);
    }
  }
}
