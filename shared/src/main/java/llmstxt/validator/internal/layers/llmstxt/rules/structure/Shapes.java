package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.BitSet;
import java.util.List;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import org.jspecify.annotations.Nullable;

/** Questions about a document's shape that several rules ask. */
final class Shapes {
  private Shapes() {}

  /** Whether this is the heading "Optional", whose links an agent may skip. */
  static boolean isOptional(Block heading) {
    return heading.text().equalsIgnoreCase("Optional");
  }

  static boolean hasLinks(Document document, List<Block> blocks) {
    return !blocks.isEmpty()
        && !document
            .linksIn(
                new Span(blocks.get(0).span().start(), blocks.get(blocks.size() - 1).span().end()))
            .isEmpty();
  }

  /** The indexes of the sections that list at least one page. */
  static BitSet sectionsWithEntries(Document document) {
    BitSet sections = new BitSet();
    for (Item item : document.items()) {
      if (item.isEntry() && item.section() >= 0) {
        sections.set(item.section());
      }
    }
    return sections;
  }

  /** The "#" marks of a heading, or null if it is underlined instead. */
  static @Nullable Span marks(Source source, Block heading) {
    String line = source.text(heading.span());
    int start = heading.span().start() + line.length() - line.stripLeading().length();
    return line.stripLeading().startsWith("#".repeat(heading.level())) && line.lines().count() == 1
        ? new Span(start, start + heading.level())
        : null;
  }

  /** The span's lines and one blank line after them, for a deletion that leaves no gap. */
  static Span withBlankLine(Source source, Span span) {
    Span lines = source.wholeLines(span);
    Span next = source.wholeLines(Span.at(lines.end()));
    return source.text(next).isBlank() ? new Span(lines.start(), next.end()) : lines;
  }

  static String firstLine(Source source, Span span) {
    return source.text(
        new Span(
            span.start(),
            Math.max(
                span.start(),
                Math.min(span.end(), source.lineSpan(source.line(span.start())).end()))));
  }

  /**
   * The text that identifies a finding about the first block: a comment before that block if there
   * is one, or else the block.
   */
  static Span opening(Document document, Span first) {
    List<Span> comments = document.comments();
    return comments.isEmpty() || comments.get(0).start() > first.start() ? first : comments.get(0);
  }

  /** The lines that have one of the texts outside code and comments. */
  static List<Span> linesWith(Document document, List<String> texts) {
    return linesWith(document, texts, document::isCodeOrComment);
  }

  /**
   * The lines that have one of the texts at an offset that is not skipped. Quicker than a regex.
   */
  static List<Span> linesWith(Document document, List<String> texts, IntPredicate skipped) {
    Source source = document.source();
    TreeSet<Integer> lines = new TreeSet<>();
    for (String text : texts) {
      for (int at = source.text().indexOf(text); at >= 0 && at < document.readUpTo(); ) {
        int line = source.line(at);
        boolean isSkipped = skipped.test(at);
        if (!isSkipped) {
          lines.add(line);
        }
        at = source.text().indexOf(text, isSkipped ? at + 1 : source.lineSpan(line).end());
      }
    }
    return lines.stream().map(source::lineSpan).toList();
  }

  /**
   * In a file with no H1, the first heading, if only paragraphs are above it and a quote follows.
   */
  static @Nullable Block lowTitle(Document document) {
    List<Block> blocks =
        document.blocks().stream()
            .dropWhile(block -> block.kind() == Block.Kind.PARAGRAPH)
            .limit(2)
            .toList();
    return blocks.size() == 2
            && blocks.get(0).level() > 1
            && blocks.get(1).kind() == Block.Kind.QUOTE
        ? blocks.get(0)
        : null;
  }
}
