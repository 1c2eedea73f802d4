package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class SectionsMissing extends Rule<LlmsFile> {
  SectionsMissing() {
    super(
        About.advice(
            "sections-missing",
            Severity.WARNING,
            "The links are in no section",
            "Parsers collect links only from the lists under H2 headings, so they find none here.",
            "Put a heading such as \"## Docs\" above the links."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    // Links under a second H1 are another rule's finding.
    if (Shapes.sectionsWithEntries(document).isEmpty()) {
      document.items().stream()
          .filter(Item::isOffered)
          .findFirst()
          .ifPresent(
              first -> findings.add(first.span(), "None of the links is under an H2 heading."));
    }
  }
}
