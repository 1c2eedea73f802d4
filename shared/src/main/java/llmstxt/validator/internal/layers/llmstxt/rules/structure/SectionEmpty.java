package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.List;
import llmstxt.validator.internal.document.Section;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class SectionEmpty extends Rule<LlmsFile> {
  SectionEmpty() {
    super(
        About.advice(
                "section-empty",
                Severity.WARNING,
                "A section is empty",
                "The heading promises pages that are not there. Often a generator found nothing to"
                    + " put under it.",
                "Add its links, or remove the heading.")
            .many("{} sections are empty"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    List<Section> sections = file.document().sections();
    boolean wasCut = file.isCut();
    for (Section section :
        wasCut && !sections.isEmpty() ? sections.subList(0, sections.size() - 1) : sections) {
      if (section.isH2() && section.body().isEmpty()) {
        findings.add(
            section.heading().span(), "There is nothing under {}.", section.heading().text());
      }
    }
  }
}
