package llmstxt.validator.internal.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.BoundedMarkdown;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.internal.text.Yaml;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;

/** Reads Markdown, or plain text, into a {@link Page}. */
final class MarkdownReader {
  /**
   * A line that is not content: a generator's "Source:" line, an MDX import, export or comment, or
   * ":::".
   */
  private static final Pattern WRAPPING =
      Pattern.compile("(?:import|export)\\h.*['\";{]|(?i:source|url):\\h*+\\S++|\\{/\\*.*|:::++");

  private static final Pattern SHORTCODE =
      Pattern.compile("(?::::|\\{%|\\{\\{[<%])\\h*+([\\w.]++)");
  private static final Pattern COMPONENT = Pattern.compile("<([A-Z][a-z][\\w.]*+)[\\s/>]");
  private static final Pattern TAG = Pattern.compile("</?[A-Za-z][^<>]*+>");
  private static final Pattern RST_DESCRIPTION = Pattern.compile("(?m)^\\h++:description:(.*+)");

  /**
   * Sphinx sites link to their reStructuredText sources, whose links are `name <target>`_ and
   * :role:`name <target>`.
   */
  private static final Pattern RST_REFERENCE =
      Pattern.compile(
          "`([^`<\\n]{1,200}+)(?:<[^`]{0,300}+)?`__?"
              + "|:[a-z]{1,20}+:`([^`<\\n]{1,200}+)(?:<[^`]{0,300}+)?`");

  private final PassageBuilder builder = new PassageBuilder();
  private final List<Passage> passages = new ArrayList<>();
  private final List<String> links = new ArrayList<>();
  private String component = "";

  static Page read(Answer.Served answer, Content.Kind kind) {
    String text = Bodies.text(answer.body());
    Map<?, ?> fields = Yaml.frontMatter(text);
    String body = Markdown.withoutFrontMatter(text);
    boolean isRst = Urls.fileName(answer.url()).contains(".rst");
    BoundedMarkdown parsed =
        BoundedMarkdown.parse(isRst ? RST_REFERENCE.matcher(body).replaceAll("$1$2") : body);
    MarkdownReader reader = new MarkdownReader();
    reader.readBlocks(parsed.root(), Passage.Kind.PARAGRAPH);
    List<Passage> fromTitle =
        reader.passages.stream().dropWhile(passage -> passage.level() != 1).limit(2).toList();
    String heading = fromTitle.isEmpty() ? "" : Texts.clean(fromTitle.get(0).text());
    Matcher rst = RST_DESCRIPTION.matcher(isRst ? body : "");
    String description = rst.find() ? rst.group(1) : Yaml.string(fields, "description");
    // Documentation tools put a page's description in a quote below its title.
    if (description.isBlank()
        && fromTitle.size() > 1
        && fromTitle.get(1).kind() == Passage.Kind.QUOTE) {
      description = fromTitle.get(1).text();
    }
    return new Page(
        kind,
        heading.isEmpty() ? Texts.clean(Yaml.string(fields, "title")) : heading,
        heading,
        Texts.clean(Yaml.string(fields, "lang")),
        description,
        List.copyOf(reader.passages),
        List.copyOf(reader.links),
        Anchors.inText(text, reader.passages),
        Pointers.of(answer, List.of(), null),
        "",
        reader.component,
        parsed.isWhole() && !answer.truncated() ? Set.of() : Set.of(Page.Trait.CUT),
        null);
  }

  private void readBlocks(Node parent, Passage.Kind kind) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof Heading heading) {
        readInlines(node, false);
        end(Passage.Kind.HEADING, heading.getLevel());
      } else if (node instanceof Paragraph) {
        if (!(node.getFirstChild() instanceof HtmlInline tag
            && tag.getLiteral().equals("<SYSTEM>"))) {
          readInlines(node, false);
          end(node.getFirstChild() instanceof Image ? Passage.Kind.OTHER : kind, 0);
        }
      } else if (node instanceof FencedCodeBlock code) {
        add(code.getLiteral(), Passage.Kind.CODE);
      } else if (node instanceof IndentedCodeBlock code) {
        add(code.getLiteral(), Passage.Kind.CODE);
      } else if (node instanceof HtmlBlock html) {
        if (!html.getLiteral().stripLeading().matches("(?s)<(?:!--|SYSTEM>|script|style).*")) {
          noteComponent(COMPONENT, html.getLiteral());
          add(TAG.matcher(html.getLiteral()).replaceAll(""), Passage.Kind.OTHER);
        }
      } else {
        readBlocks(
            node,
            node instanceof BlockQuote
                ? Passage.Kind.QUOTE
                : node instanceof ListItem ? Passage.Kind.ITEM : kind);
      }
    }
  }

  private void readInlines(Node parent, boolean inLink) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof Text text) {
        boolean startsLine =
            parent instanceof Paragraph
                && (node.getPrevious() == null || isBreak(node.getPrevious()));
        if (startsLine
            && (WRAPPING.matcher(text.getLiteral()).matches()
                || noteComponent(SHORTCODE, text.getLiteral()))) {
          while (node.getNext() != null && !isBreak(node.getNext())) {
            node = node.getNext();
          }
        } else {
          builder.add(text.getLiteral(), inLink, false);
        }
      } else if (node instanceof Code code) {
        builder.add(code.getLiteral(), inLink, true);
      } else if (isBreak(node)) {
        builder.add(" ", inLink, true);
      } else if (node instanceof HtmlInline html) {
        noteComponent(COMPONENT, html.getLiteral());
      } else if (node instanceof Link link) {
        links.add(link.getDestination());
        readInlines(node, true);
      } else if (!(node instanceof Image)) {
        readInlines(node, inLink);
      }
    }
  }

  private static boolean isBreak(Node node) {
    return node instanceof SoftLineBreak || node instanceof HardLineBreak;
  }

  private boolean noteComponent(Pattern form, String text) {
    Matcher found = form.matcher(text);
    boolean isThere = form.equals(SHORTCODE) ? found.lookingAt() : found.find();
    component = isThere && component.isEmpty() ? found.group(1) : component;
    return isThere;
  }

  private void add(String text, Passage.Kind kind) {
    builder.add(text, false, false);
    end(kind, 0);
  }

  private void end(Passage.Kind kind, int level) {
    Optional.ofNullable(builder.end(kind, level)).ifPresent(passages::add);
  }
}
