package llmstxt.validator.internal.layers.llmstxt.rules.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class NotUtf8 extends Rule<LlmsFile> {
  NotUtf8() {
    super(
        About.advice(
            "not-utf-8",
            Severity.WARNING,
            "The file is not saved as UTF-8",
            "Most agents assume UTF-8, and see noise in any other encoding.",
            "Save the file as UTF-8. In Windows PowerShell, \">\" writes UTF-16: use Set-Content"
                + " -Encoding utf8."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    if (!file.source().charset().equals(UTF_8)) {
      findings.add(
          file.source().namedBy() == Source.NamedBy.SERVER
              ? "The file is not UTF-8. By its Content-Type header, it is encoded as {}."
              : "The file is encoded as {}.",
          file.source().charset().name());
    }
  }
}
