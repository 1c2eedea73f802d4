package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class TitleRepeated extends Rule<LlmsFile> {
  TitleRepeated() {
    super(
        About.spec(
            "title-repeated",
            Severity.WARNING,
            "There is more than one H1",
            "The specification keeps H1 for the title. Parsers find sections by H2, so they"
                + " misplace what is under another H1.",
            "Use \"## \" for a section of links, and plain text for a remark: \"#\" does not start"
                + " a comment in Markdown."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    BitSet withEntries = Shapes.sectionsWithEntries(document);
    Set<Block> remarks = remarks(document);
    for (int i = 0; i < document.sections().size(); i++) {
      Block heading = document.sections().get(i).heading();
      if (heading.level() != 1) {
        continue;
      }
      Occurrence found =
          heading.text().isEmpty()
              ? findings.add(heading.span(), "This lone \"#\" is another H1.")
              : findings.add(heading.span(), "{} is another H1.", heading.text());
      Span marks = Shapes.marks(file.source(), heading);
      if (marks != null && remarks.contains(heading)) {
        found.fix(asText(document, heading, marks));
      } else if (marks != null
          && withEntries.get(i)
          && !heading.text().isEmpty()
          && !Shapes.isOptional(heading)) {
        found.fix(new Edit(marks, "##"));
      }
    }
  }

  /**
   * The H1s on the lines directly after the title, which were probably meant as comments. Empty
   * unless each of them starts with a letter.
   */
  private static Set<Block> remarks(Document document) {
    Set<Block> remarks = new HashSet<>();
    Source source = document.source();
    for (int i = 1; i < document.blocks().size() && document.blocks().get(0).level() == 1; i++) {
      Block block = document.blocks().get(i);
      if (block.level() != 1
          || source.line(block.span().start())
              != source.line(document.blocks().get(i - 1).span().end()) + 1) {
        break;
      }
      if (block.text().isEmpty()
          || !Character.isLetter(block.text().codePointAt(0))
          || document.name().isEmpty()) {
        return Set.of();
      }
      remarks.add(block);
    }
    return remarks;
  }

  /** Turns such an H1 into a paragraph below the summary. */
  private static List<Edit> asText(Document document, Block remark, Span marks) {
    Source source = document.source();
    String words = source.text(new Span(marks.end(), remark.span().end())).strip();
    Block summary = document.summary();
    if (summary == null) {
      return List.of(new Edit(remark.span(), source.newline() + words));
    }
    int end = source.lineSpan(source.line(summary.span().end())).end();
    return List.of(
        Edit.delete(source.wholeLines(remark.span())),
        Edit.insert(end, source.newline() + source.newline() + words));
  }
}
