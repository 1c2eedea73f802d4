package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.BitSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class SectionProse extends Rule<LlmsFile> {
  SectionProse() {
    super(
        About.spec(
            "section-prose",
            Severity.WARNING,
            "A section holds more than its list",
            "A section may open with one short paragraph; the rest is its list. Parsers drop"
                + " anything else, or fail on it.",
            "Move the text above the first H2, or into the notes of the link that it is about."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    BitSet withEntries = Shapes.sectionsWithEntries(document);
    TreeSet<Integer> unlisted =
        document.items().stream()
            .filter(item -> !item.isListed())
            .map(item -> item.lead().start())
            .collect(Collectors.toCollection(TreeSet::new));
    Block previous = null;
    for (Block block : document.blocks()) {
      boolean opens = previous != null && previous.kind() == Block.Kind.HEADING;
      if (document.isH2(block.section())
          && withEntries.get(block.section())
          && unlisted.subSet(block.span().start(), block.span().end()).isEmpty()) {
        report(file.source(), block, opens, findings);
      }
      previous = block;
    }
  }

  private static void report(Source source, Block block, boolean opensSection, Findings findings) {
    switch (block.kind()) {
      case PARAGRAPH, QUOTE -> {
        if (!opensSection) {
          findings.add(
              block.span(), "{} is not part of the list.", Shapes.firstLine(source, block.span()));
        }
      }
      case RULE ->
          findings
              .add(block.span(), "The section has a horizontal rule in it.")
              .fix(Edit.delete(Shapes.withBlankLine(source, block.span())));
      case FENCED_CODE -> findings.add(block.span(), "The section has a code block in it.");
      case INDENTED_CODE ->
          findings.add(
              block.span(), "These lines are indented so far that Markdown reads them as code.");
      case HTML -> findings.add(block.span(), "The section has HTML in it.");
      case HEADING, LIST, DEFINITION -> {}
    }
  }
}
