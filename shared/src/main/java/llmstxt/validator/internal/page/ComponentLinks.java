package llmstxt.validator.internal.page;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.document.BoundedMarkdown;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Link;

/**
 * Finds the Markdown links between the tags of components, as MDX has them. CommonMark takes such
 * lines for HTML or for indented code.
 */
final class ComponentLinks {
  private static final Pattern TAG_LINE =
      Pattern.compile("<(/?)((?!pre\\b|code\\b|script\\b|style\\b)[A-Za-z][\\w.]*+)[^<>]*+>");

  private ComponentLinks() {}

  /** All the links of the text, with their lines in it. */
  static List<Page.Link> in(String text) {
    List<Page.Link> links = new ArrayList<>();
    BoundedMarkdown.parse(withoutTags(text))
        .root()
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(Link link) {
                link.getSourceSpans().stream()
                    .limit(1)
                    .forEach(
                        span ->
                            links.add(
                                new Page.Link(link.getDestination(), span.getLineIndex() + 1)));
              }
            });
    return links;
  }

  /** Each line keeps its number. */
  private static String withoutTags(String text) {
    Set<String> closed =
        text.lines()
            .map(line -> TAG_LINE.matcher(line.strip()))
            .filter(tag -> tag.matches() && !tag.group(1).isEmpty())
            .map(tag -> tag.group(2))
            .collect(toSet());
    StringBuilder plain = new StringBuilder();
    int depth = 0;
    for (String line : text.lines().toList()) {
      Matcher tag = TAG_LINE.matcher(line.strip());
      if (tag.matches() && closed.contains(tag.group(2)) && !tag.group().endsWith("/>")) {
        depth = Math.max(0, depth + (tag.group(1).isEmpty() ? 1 : -1));
      } else {
        plain.append(depth > 0 ? line.strip() : line);
      }
      plain.append('\n');
    }
    return plain.toString();
  }
}
