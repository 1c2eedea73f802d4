package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class NoLinks extends Rule<LlmsFile> {
  NoLinks() {
    super(
        About.advice(
            "no-links",
            Severity.WARNING,
            "The file lists no pages",
            "Its purpose is to lead agents to the pages worth reading.",
            "Add a section such as \"## Docs\", and under it a line \"- [Name](https://…): what it"
                + " covers\" for each page."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    if (!document.isBlank()
        && !file.isCut()
        && document.links().stream().noneMatch(link -> link.url() != null && link.isNamed())
        && document.items().stream()
            .noneMatch(
                item -> item.link() != null && item.link().url() != null && item.isOffered())) {
      findings.add(
          document.targets().isEmpty()
              ? "The file has no link to a web page."
              : "The file mentions addresses in passing, but has no list of links.");
    }
  }
}
