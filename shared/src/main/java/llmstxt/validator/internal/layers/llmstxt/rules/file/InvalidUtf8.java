package llmstxt.validator.internal.layers.llmstxt.rules.file;

import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Example;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Reply;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class InvalidUtf8 extends Rule<Listing> {
  InvalidUtf8() {
    super(
        About.advice(
            "invalid-utf-8",
            Severity.WARNING,
            "Some bytes are not UTF-8",
            "Strict readers refuse the whole file, and others lose these characters.",
            "Save the file as UTF-8. It was probably saved as Windows-1252 (\"ANSI\"), or cut"
                + " inside a character."));
  }

  @Override
  public Example example() {
    return Example.of(
        Reply.links("- [Guide](/guide.md): Tides at the café").savedAs("windows-1252"),
        Reply.links("- [Guide](/guide.md): Tides at the café"));
  }

  @Override
  public void check(Listing file, Findings findings) {
    for (Span place : file.source().invalid()) {
      findings.add(
          place,
          "A byte here is not valid UTF-8. In Windows-1252 it would be {}.",
          file.source().text(place));
    }
  }
}
