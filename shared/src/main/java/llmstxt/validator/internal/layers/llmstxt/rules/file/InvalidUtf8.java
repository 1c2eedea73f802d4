package llmstxt.validator.internal.layers.llmstxt.rules.file;

import java.util.Locale;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Severity;

final class InvalidUtf8 extends Rule<LlmsFile> {
  InvalidUtf8() {
    super(
        About.advice(
            "invalid-utf-8",
            Severity.WARNING,
            "Some bytes are not UTF-8",
            "Strict readers refuse the whole file, and others lose these characters.",
            "Open the file in the encoding that it was saved in, such as Windows' \"ANSI\", and"
                + " save it as UTF-8. Or run \"check FILE --fix --encoding NAME\" with that"
                + " encoding's name. If the rest of the file is UTF-8, retype these characters."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    for (Span place : file.source().invalid()) {
      findings.add(
          place,
          "The byte {} is not valid {}. The file was saved in another encoding, or is damaged"
              + " here.",
          Message.of(
              String.format(Locale.ROOT, "0x%02X", file.source().invalidByte(place.start()))),
          Message.of(file.source().charset().name()));
    }
  }
}
