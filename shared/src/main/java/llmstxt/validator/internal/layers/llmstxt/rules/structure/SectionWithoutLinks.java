package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.BitSet;
import java.util.List;
import llmstxt.validator.internal.document.Section;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class SectionWithoutLinks extends Rule<LlmsFile> {
  SectionWithoutLinks() {
    super(
        About.spec(
                "section-without-links",
                Severity.WARNING,
                "A section has no list of links",
                "In the specification, each H2 holds a list of links. Parsers drop other sections,"
                    + " or fail on them.",
                "Move the text above the first H2, where any Markdown is allowed and \"### \" can"
                    + " head it, or link to the pages that it is about.")
            .many("{} sections have no list of links"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    List<Section> sections = file.document().sections();
    BitSet withEntries = Shapes.sectionsWithEntries(file.document());
    for (int i = 0; i < sections.size(); i++) {
      Section section = sections.get(i);
      if (section.isH2() && !section.body().isEmpty() && !withEntries.get(i)) {
        findings.add(
            section.heading().span(),
            "{} has text, but no list item with a link.",
            section.heading().text());
      }
    }
  }
}
