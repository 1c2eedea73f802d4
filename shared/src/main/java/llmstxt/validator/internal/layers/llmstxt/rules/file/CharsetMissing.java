package llmstxt.validator.internal.layers.llmstxt.rules.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.report.Severity;
import org.jspecify.annotations.Nullable;

final class CharsetMissing extends Rule<LlmsFile> {
  CharsetMissing() {
    super(
        About.advice(
            "charset-missing",
            Severity.WARNING,
            "The Content-Type names no charset",
            "Without one, browsers and common HTTP libraries read the file as Latin-1, and garble"
                + " every character beyond ASCII.",
            "Add \"; charset=utf-8\" to the Content-Type header."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    ContentType type = file.serving() == null ? null : file.serving().type();
    Span place =
        type != null && (type.isPlain() || type.isMarkdown()) && type.charsetName().isEmpty()
            ? firstBeyondAscii(file.source())
            : null;
    if (place != null) {
      findings.add(
          place,
          "The file has characters beyond ASCII, such as {}, and is served without a charset.",
          file.source().text(place));
    }
  }

  /** The first character that a wrong charset would garble in a sound UTF-8 file, or null. */
  static @Nullable Span firstBeyondAscii(Source source) {
    String text = source.charset().equals(UTF_8) && source.isCertain() ? source.text() : "";
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7F) {
        return new Span(i, i + Character.charCount(text.codePointAt(i)));
      }
    }
    return null;
  }
}
