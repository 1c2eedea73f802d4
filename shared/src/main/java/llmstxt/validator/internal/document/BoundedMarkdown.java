package llmstxt.validator.internal.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import llmstxt.validator.internal.limits.Limits;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;

/**
 * A Markdown page, parsed as far as the parser's time and memory allow.
 *
 * @param isWhole whether all of the text was parsed
 */
public record BoundedMarkdown(Node root, boolean isWhole) {
  private static final Parser PARSER =
      Parser.builder()
          .maxOpenBlockParsers(Limits.MARKDOWN_NESTING)
          .maxInlineNesting(Limits.MARKDOWN_NESTING)
          .build();

  public static BoundedMarkdown parse(String text) {
    int readable = Complexity.readable(new Source(text, UTF_8, Source.NamedBy.FILE, false, ""));
    return new BoundedMarkdown(
        PARSER.parse(text.substring(0, readable)), readable == text.length());
  }
}
