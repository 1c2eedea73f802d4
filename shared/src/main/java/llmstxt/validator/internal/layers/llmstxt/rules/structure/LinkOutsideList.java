package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkOutsideList extends Rule<LlmsFile> {
  private static final Pattern INDENTED_ITEM = Pattern.compile("([ \\t]++)[-*+] \\[.*");

  LinkOutsideList() {
    super(
        About.spec(
                "link-outside-list",
                Severity.WARNING,
                "A link is not a list item",
                "Parsers collect a section's links from its list, and miss this one.",
                "Start the line with \"- \", with no indentation.")
            .many("{} links are not list items"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    Source source = file.source();
    Set<Item> movable = movable(document);
    for (Item item : document.items()) {
      if (applies(document, item) && item.link() != null) {
        Occurrence found =
            findings
                .add(
                    item.span(),
                    "The link to {} is on a line of plain text, not in a list.",
                    item.link().address())
                .at(item.link().address());
        if (movable.contains(item)) {
          found.fix(new Edit(new Span(item.span().start(), item.lead().start()), "- "));
        }
      }
    }
    document.blocks().stream()
        .filter(block -> block.kind() == Block.Kind.INDENTED_CODE && document.isH2(block.section()))
        .forEach(block -> checkIndented(source, block, findings));
  }

  private static boolean applies(Document document, Item item) {
    return !item.isListed()
        && document.isH2(item.section())
        && item.link() != null
        && item.link().isNamed();
  }

  /** The lines that can become items without taking in the plain text that follows them. */
  private static Set<Item> movable(Document document) {
    Source source = document.source();
    Set<Item> movable = new HashSet<>();
    int nextMovable = -1;
    for (int i = document.items().size() - 1; i >= 0; i--) {
      Item item = document.items().get(i);
      if (applies(document, item) && source.isOneLine(item.span())) {
        int line = source.line(item.span().start());
        String next = line == source.lineCount() ? "" : source.text(source.lineSpan(line + 1));
        if (line + 1 == nextMovable || next.matches("\\s*|(?:(?:[-*+]|#+) |<!--).*")) {
          movable.add(item);
          nextMovable = line;
        }
      }
    }
    return movable;
  }

  private static void checkIndented(Source source, Block code, Findings findings) {
    List<Span> lines = source.lines(code.span());
    Matcher first = INDENTED_ITEM.matcher(source.text(lines.get(0)));
    if (first.matches()) {
      String indent = first.group(1);
      findings
          .add(code.span(), "This list is indented so far that Markdown reads it as code.")
          .fix(
              lines.stream()
                  .filter(line -> source.text().startsWith(indent, line.start()))
                  .map(line -> Edit.delete(new Span(line.start(), line.start() + indent.length())))
                  .toList());
    }
  }
}
