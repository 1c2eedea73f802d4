package llmstxt.validator.internal.layers.llmstxt.rules.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.report.Severity;

final class CharsetWrong extends Rule<LlmsFile> {
  CharsetWrong() {
    super(
        About.advice(
            "charset-wrong",
            Severity.WARNING,
            "The Content-Type names the wrong charset",
            "A reader that believes the header garbles every character beyond ASCII.",
            "Change the header's charset to utf-8."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    ContentType type = file.serving() == null ? null : file.serving().type();
    if (type != null && !type.charsetName().isEmpty() && !UTF_8.equals(type.charset())) {
      Span place = CharsetMissing.firstBeyondAscii(file.source());
      if (place != null) {
        findings.add(
            place,
            "The file is UTF-8, but is served as {}, which garbles {}.",
            type.charsetName(),
            file.source().text(place));
      }
    }
  }
}
