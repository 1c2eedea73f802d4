package llmstxt.validator.internal.document;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.jspecify.annotations.Nullable;

/** Reads places and plain text off commonmark-java's nodes. */
final class Nodes {
  private static final Pattern COMMENT = Pattern.compile("\\G\\s*+<!--.*?-->\\s*+", Pattern.DOTALL);

  private Nodes() {}

  /** The node's place. A node without text, such as a line break, has none: it gets {@code or}. */
  static Span span(Node node, Span or) {
    List<SourceSpan> spans = node.getSourceSpans();
    if (spans.isEmpty()) {
      return or;
    }
    SourceSpan last = spans.get(spans.size() - 1);
    return new Span(spans.get(0).getInputIndex(), last.getInputIndex() + last.getLength());
  }

  /** Whether the node is HTML that holds closed comments, and nothing else. */
  static boolean isComment(Node node) {
    return node instanceof HtmlBlock block
        ? isComment(block.getLiteral())
        : node instanceof HtmlInline inline && isComment(inline.getLiteral());
  }

  private static boolean isComment(String html) {
    Matcher comment = COMMENT.matcher(html);
    int end = 0;
    while (comment.find()) {
      end = comment.end();
    }
    return end > 0 && end == html.length();
  }

  /** Whether this node and all that follow it are comments. */
  static boolean areComments(@Nullable Node first) {
    Node node = first;
    while (node != null && isComment(node)) {
      node = node.getNext();
    }
    return node == null;
  }

  /** The text without markup, on one line. */
  static String text(Node node) {
    if (node.getFirstChild() instanceof Text only && only.getNext() == null) {
      return only.getLiteral().strip();
    }
    StringBuilder text = new StringBuilder();
    append(node, text);
    return text.toString().strip();
  }

  private static void append(Node node, StringBuilder text) {
    if (node instanceof Text words) {
      text.append(words.getLiteral());
    } else if (node instanceof Code code) {
      text.append(code.getLiteral());
    } else if (node instanceof SoftLineBreak
        || node instanceof HardLineBreak
        || node instanceof Paragraph) {
      text.append(' ');
    }
    for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
      append(child, text);
    }
  }
}
