package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.EnumSet;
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

final class TitleNotFirst extends Rule<LlmsFile> {
  private static final Set<Block.Kind> MOVABLE =
      EnumSet.of(Block.Kind.PARAGRAPH, Block.Kind.QUOTE, Block.Kind.HTML, Block.Kind.INDENTED_CODE);

  TitleNotFirst() {
    super(
        About.spec(
            "title-not-first",
            Severity.ERROR,
            "The title is not first in the file",
            "The specification puts the H1 first. A parser that expects it there loses the title"
                + " and the summary.",
            "Move what comes before the title below the summary, or remove it. A plug-in's credit"
                + " line can often be switched off in its settings."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    Block title = document.title();
    List<Block> before =
        title == null
            ? List.of()
            : document.blocks().stream()
                .takeWhile(block -> !block.equals(title))
                .filter(block -> block.kind() != Block.Kind.DEFINITION)
                .toList();
    if (title == null || before.isEmpty()) {
      return;
    }
    Source source = file.source();
    Block first = before.get(0);
    int line = source.line(title.span().start());
    if (first.kind() == Block.Kind.RULE && source.text().startsWith("---")) {
      findings.add(
          first.span(),
          "Front matter comes before the title on line {}. The site's generator should have"
              + " removed it.",
          line);
      return;
    }
    Occurrence found =
        findings
            .add(
                first.span(),
                "{} comes before the title on line {}.",
                Shapes.firstLine(source, first.span()),
                line)
            .identifiedBy(Shapes.opening(document, first.span()));
    if (before.stream().allMatch(block -> MOVABLE.contains(block.kind()))) {
      found.fix(moveBelow(document, title));
    }
  }

  private static List<Edit> moveBelow(Document document, Block title) {
    Source source = document.source();
    int next = document.blocks().indexOf(title) + 1;
    Block anchor =
        next < document.blocks().size() && document.blocks().get(next).kind() == Block.Kind.QUOTE
            ? document.blocks().get(next)
            : title;
    Span moved = new Span(0, source.wholeLines(title.span()).start());
    int last = source.line(anchor.span().end());
    boolean gapFollows =
        last == source.lineCount() || source.text(source.lineSpan(last + 1)).isBlank();
    String newline = source.newline();
    return List.of(
        Edit.delete(moved),
        Edit.insert(
            source.lineSpan(last).end(),
            newline + newline + source.text(moved).strip() + (gapFollows ? "" : newline)));
  }
}
