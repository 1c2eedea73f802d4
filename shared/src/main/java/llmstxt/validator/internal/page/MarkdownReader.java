package llmstxt.validator.internal.page;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.BoundedMarkdown;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.FetchTool;
import llmstxt.validator.internal.evidence.Leftover;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.limits.Limits;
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

  private static final Pattern DIRECTIVE = Pattern.compile("(?::::|\\{%|\\{\\{[<%])\\h*+[\\w.]");
  private static final Pattern TAG = Pattern.compile("</?[A-Za-z][^<>]*+>");
  private static final Pattern HREF =
      Pattern.compile("<a\\s(?:[^<>]{0,300}?\\s)?href=[\"']([^\"'<>]*+)");
  private static final Pattern CODE_IN_HTML = Pattern.compile("<(pre|code)\\b|```");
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
  private final List<Page.Link> links = new ArrayList<>();
  private final List<Leftover> leftovers = new ArrayList<>();
  private final StringBuilder unshown = new StringBuilder();

  /** The offsets inside code and comments. */
  private final BitSet code = new BitSet();

  private final Source source;
  private final int linesAbove;
  private boolean hasTags;
  private boolean hasUnparsedLink;

  private MarkdownReader(Source source, String frontMatter) {
    this.source = source;
    linesAbove = (int) frontMatter.lines().count();
    unshown.append(frontMatter);
  }

  static Page read(Answer.Served answer, Content.Kind kind) {
    String text = Bodies.text(answer.body());
    Map<?, ?> fields = Yaml.frontMatter(text);
    String body = Markdown.withoutFrontMatter(text);
    boolean isRst = Urls.fileName(answer.url()).contains(".rst");
    BoundedMarkdown parsed =
        BoundedMarkdown.parse(isRst ? RST_REFERENCE.matcher(body).replaceAll("$1$2") : body);
    MarkdownReader reader = new MarkdownReader(parsed.source(), Markdown.frontMatter(text));
    reader.readBlocks(parsed.root(), Passage.Kind.PARAGRAPH);
    if (reader.hasUnparsedLink && parsed.isWhole()) {
      reader.addLinksInComponents();
    }
    Set<Page.Trait> traits = EnumSet.noneOf(Page.Trait.class);
    if (!parsed.isWhole() || answer.truncated()) {
      traits.add(Page.Trait.CUT);
      reader.leftovers.clear();
    }
    if (text.lastIndexOf("llms.txt", FetchTool.FIRST_READ) >= 0) {
      traits.add(Page.Trait.NAMES_INDEX);
    }
    if (kind == Content.Kind.MARKDOWN && parsed.isWhole()) {
      reader.leftovers.addAll(Leftovers.in(parsed.source().text(), reader.code, reader::line));
    }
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
        List.copyOf(reader.leftovers),
        reader.unshown.toString(),
        SizeTally.ofMarkdown(text, answer.truncated()),
        traits,
        null);
  }

  private void addLinksInComponents() {
    Set<Page.Link> known = new HashSet<>(links);
    ComponentLinks.in(source.text()).stream()
        .map(link -> new Page.Link(link.target(), linesAbove + link.line()))
        .filter(known::add)
        .forEach(links::add);
    links.sort(Comparator.comparingInt(Page.Link::line));
  }

  private int line(int offset) {
    return linesAbove + source.line(offset);
  }

  private static int start(Node node) {
    return node.getSourceSpans().isEmpty() ? 0 : node.getSourceSpans().get(0).getInputIndex();
  }

  private void markAsCode(Node node) {
    node.getSourceSpans()
        .forEach(span -> code.set(span.getInputIndex(), span.getInputIndex() + span.getLength()));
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
      } else if (node instanceof FencedCodeBlock fenced) {
        readFenced(fenced);
      } else if (node instanceof IndentedCodeBlock indented) {
        hasUnparsedLink |= hasTags && indented.getLiteral().contains("](");
        markAsCode(node);
        add(indented.getLiteral(), Passage.Kind.CODE);
      } else if (node instanceof HtmlBlock html) {
        hasTags = true;
        hasUnparsedLink |= html.getLiteral().contains("](");
        readHtml(html, html.getLiteral());
        if (!html.getLiteral().stripLeading().matches("(?s)<(?:!--|SYSTEM>|script|style).*")) {
          add(
              org.jsoup.nodes.Entities.unescape(TAG.matcher(html.getLiteral()).replaceAll("")),
              Passage.Kind.OTHER);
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

  private void readFenced(FencedCodeBlock fenced) {
    markAsCode(fenced);
    add(fenced.getLiteral(), Passage.Kind.CODE);
    unshown.append(fenced.getInfo()).append('\n');
    // Inside a list or a quote, the end of that closes the fence.
    if (fenced.getClosingFenceLength() == null && fenced.getParent().getParent() == null) {
      leftovers.add(
          new Leftover(
              Leftover.Kind.UNCLOSED_FENCE,
              line(start(fenced)),
              "",
              Texts.clean(fenced.getLiteral(), Limits.SAMPLE_LENGTH)));
    }
  }

  private void readHtml(Node node, String html) {
    unshown.append(html);
    if (html.stripLeading().startsWith("<!--")
        ? !html.contains("@include")
        : html.stripLeading().startsWith("<script") || CODE_IN_HTML.matcher(html).find()) {
      markAsCode(node);
    } else if (html.contains("href=")) {
      int line = line(start(node));
      int counted = 0;
      for (Matcher link = HREF.matcher(html); link.find(); counted = link.start()) {
        line += (int) html.substring(counted, link.start()).chars().filter(c -> c == '\n').count();
        links.add(new Page.Link(org.jsoup.nodes.Entities.unescape(link.group(1)), line));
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
                || DIRECTIVE.matcher(text.getLiteral()).lookingAt())) {
          unshown.append(source.text(source.lineSpan(source.line(start(text)))));
          while (node.getNext() != null && !isBreak(node.getNext())) {
            node = node.getNext();
          }
        } else {
          builder.add(text.getLiteral(), inLink, false);
        }
      } else if (node instanceof Code span) {
        markAsCode(span);
        builder.add(span.getLiteral(), inLink, true);
      } else if (isBreak(node)) {
        builder.add(" ", inLink, true);
      } else if (node instanceof HtmlInline html) {
        readHtml(html, html.getLiteral());
      } else if (node instanceof Link link) {
        links.add(new Page.Link(link.getDestination(), line(start(link))));
        readInlines(node, true);
      } else if (node instanceof Image) {
        unshown.append(node.getFirstChild() instanceof Text name ? name.getLiteral() : "");
      } else {
        readInlines(node, inLink);
      }
    }
  }

  private static boolean isBreak(Node node) {
    return node instanceof SoftLineBreak || node instanceof HardLineBreak;
  }

  private void add(String text, Passage.Kind kind) {
    builder.add(text, false, false);
    end(kind, 0);
  }

  private void end(Passage.Kind kind, int level) {
    Optional.ofNullable(builder.end(kind, level, Passage.Role.CONTENT)).ifPresent(passages::add);
  }
}
