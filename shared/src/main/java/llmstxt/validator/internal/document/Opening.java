package llmstxt.validator.internal.document;

import java.util.ArrayList;
import java.util.List;
import llmstxt.validator.internal.limits.Limits;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.Parser;

/**
 * The start of a Markdown page, as plain text.
 *
 * @param quote the blockquote below its title, where documentation tools put its description
 * @param paragraphs those below its title
 */
public record Opening(String title, String quote, List<String> paragraphs) {
  /** Words past a page's first section are about some detail, and not about the page. */
  public static final int SECTIONS = 1;

  private static final Parser PARSER =
      Parser.builder()
          .maxOpenBlockParsers(Limits.MARKDOWN_NESTING)
          .maxInlineNesting(Limits.MARKDOWN_NESTING)
          .build();

  /** The text must be short. */
  public static Opening of(String markdown) {
    String title = "";
    String quote = "";
    List<String> paragraphs = new ArrayList<>();
    int sections = 0;
    for (Node node = PARSER.parse(markdown).getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof Heading heading && heading.getLevel() == 1 && title.isEmpty()) {
        title = Nodes.text(node);
        quote = node.getNext() instanceof BlockQuote ? Nodes.text(node.getNext()) : "";
        paragraphs.clear();
        sections = 0;
      } else if (node instanceof Heading heading && heading.getLevel() == 2) {
        sections++;
      } else if (sections <= SECTIONS
          && node instanceof Paragraph
          && !(node.getFirstChild() instanceof Image)
          && !(node.getFirstChild() instanceof org.commonmark.node.Link link
              && (link.getNext() == null || link.getFirstChild() instanceof Image))) {
        paragraphs.add(Nodes.text(node));
      }
    }
    return new Opening(title, quote, paragraphs);
  }
}
