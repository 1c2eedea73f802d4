package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Section;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class HeadingInSection extends Rule<LlmsFile> {
  HeadingInSection() {
    super(
        About.spec(
                "heading-in-section",
                Severity.WARNING,
                "A section has sub-headings",
                "The specification has one level of sections. Parsers drop deeper headings inside"
                    + " them, or fail on them.",
                "Make each sub-heading an H2 of its own, such as \"## Guides: Setup\".")
            .many("{} sub-headings are inside sections"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    BitSet withEntries = Shapes.sectionsWithEntries(document);
    for (int i = withEntries.nextSetBit(0); i >= 0; i = withEntries.nextSetBit(i + 1)) {
      Section section = document.sections().get(i);
      if (section.isH2() && section.body().stream().anyMatch(block -> block.level() > 2)) {
        // Only a section named exactly "Optional" is optional, so a fix must not rename its parts.
        List<Edit> edits =
            Shapes.isOptional(section.heading()) ? List.of() : flatten(document, section);
        section.body().stream()
            .filter(block -> block.level() > 2)
            .forEach(
                block ->
                    findings
                        .add(
                            block.span(),
                            "{} is an H{} inside the section {}.",
                            block.text(),
                            block.level(),
                            section.heading().text())
                        .fix(edits));
      }
    }
  }

  /**
   * Turns each sub-heading into an H2 that carries its parents' names, and drops a parent that has
   * nothing of its own. There is no edit unless every new section would have links.
   */
  private static List<Edit> flatten(Document document, Section section) {
    Source source = document.source();
    List<Block> blocks =
        Stream.concat(Stream.of(section.heading()), section.body().stream()).toList();
    List<Edit> edits = new ArrayList<>();
    TreeMap<Integer, String> names = new TreeMap<>();
    for (int start = 0; start < blocks.size(); ) {
      Block heading = blocks.get(start);
      int end = start + 1;
      while (end < blocks.size() && blocks.get(end).level() == 0) {
        end++;
      }
      Span marks = Shapes.marks(source, heading);
      List<Block> own = blocks.subList(start + 1, end);
      boolean isParent = end < blocks.size() && blocks.get(end).level() > heading.level();
      if (marks == null
          || heading.span().length() > Limits.QUOTE_LENGTH
          || !(Shapes.hasLinks(document, own) || (isParent && own.isEmpty()))) {
        return List.of();
      }
      names.tailMap(heading.level()).clear();
      names.put(
          heading.level(),
          source
              .text(new Span(marks.end(), heading.span().end()))
              .stripTrailing()
              .replaceFirst("(?:\\s#++|:)$", "")
              .strip());
      if (own.isEmpty()) {
        edits.add(Edit.delete(Shapes.withBlankLine(source, heading.span())));
      } else if (heading.level() > 2) {
        edits.add(
            new Edit(
                heading.span(), "## " + names.values().stream().distinct().collect(joining(": "))));
      }
      start = end;
    }
    return edits;
  }
}
