package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class TitleMissing extends Rule<LlmsFile> {
  private static final Pattern NO_SPACE = Pattern.compile("#[^#\\s\\p{Z}!].*");

  TitleMissing() {
    super(
        About.spec(
            "title-missing",
            Severity.ERROR,
            "The file has no title",
            "An H1 with the site's name is the one part that the specification requires. Parsers"
                + " refuse a file without it.",
            "Make the first line \"# \" followed by the name of the site or project."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    if (document.title() != null) {
      if (document.name().isEmpty()) {
        findings.add(document.title().span(), "The first H1 has no text.");
      }
    } else if (!document.blocks().isEmpty()) {
      Block first = document.blocks().get(0);
      explain(document, first, findings).identifiedBy(Shapes.opening(document, first.span()));
    } else if (!document.comments().isEmpty()) {
      findings.add(document.comments().get(0), "The file starts with a comment, and has no H1.");
    } else if (!document.isBlank()) {
      findings.add("There is no H1 in the part of the file that could be parsed.");
    }
  }

  private static Occurrence explain(Document document, Block first, Findings findings) {
    String line = Shapes.firstLine(document.source(), first.span());
    Block heading = Shapes.lowTitle(document);
    Span marks = heading == null ? null : Shapes.marks(document.source(), heading);
    if (first.kind() == Block.Kind.PARAGRAPH && NO_SPACE.matcher(line).matches()) {
      return findings
          .add(first.span(), "{} is not a heading, because no space follows the \"#\".", line)
          .fix(Edit.insert(first.span().start() + 1, " "));
    } else if (heading != null && marks != null) {
      return findings
          .add(
              heading.span(),
              "{} is in the title's place, but is an H{}.",
              heading.text(),
              heading.level())
          .fix(new Edit(marks, "#"));
    } else {
      return findings.add(first.span(), "The file starts with {}, and has no H1.", line);
    }
  }
}
