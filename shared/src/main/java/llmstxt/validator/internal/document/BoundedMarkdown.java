package llmstxt.validator.internal.document;

import llmstxt.validator.internal.limits.Limits;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * A Markdown page, parsed as far as the parser's time and memory allow.
 *
 * @param source the text, which the nodes' source spans refer to
 * @param isWhole whether all of the text was parsed
 */
public record BoundedMarkdown(Node root, Source source, boolean isWhole) {
  private static final Parser PARSER =
      Parser.builder()
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .maxOpenBlockParsers(Limits.MARKDOWN_NESTING)
          .maxInlineNesting(Limits.MARKDOWN_NESTING)
          .build();

  public static BoundedMarkdown parse(String text) {
    Source source = Source.of(text);
    int readable = Complexity.readable(source);
    return new BoundedMarkdown(
        PARSER.parse(text.substring(0, readable)), source, readable == text.length());
  }
}
