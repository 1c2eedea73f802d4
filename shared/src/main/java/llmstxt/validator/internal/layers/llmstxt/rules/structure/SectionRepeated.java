package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.HashMap;
import java.util.Map;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Section;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class SectionRepeated extends Rule<LlmsFile> {
  SectionRepeated() {
    super(
        About.advice(
            "section-repeated",
            Severity.WARNING,
            "Two sections have the same name",
            "Parsers keep sections by name, so the later one replaces the earlier.",
            "Merge the sections, or rename one."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Map<String, Block> first = new HashMap<>();
    for (Section section : file.document().sections()) {
      Block heading = section.heading();
      Block earlier = section.isH2() ? first.putIfAbsent(heading.text(), heading) : null;
      if (earlier != null) {
        findings.add(
            heading.span(),
            "{} is also the name of the section on line {}.",
            heading.text(),
            file.source().line(earlier.span().start()));
      }
    }
  }
}
