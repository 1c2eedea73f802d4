package llmstxt.validator.internal.document;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.HttpUrl;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Builds a {@link Document} from the blocks of a CommonMark parse. */
final class DocumentReader {
  private static final Parser PARSER =
      Parser.builder()
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .maxOpenBlockParsers(Limits.MARKDOWN_NESTING)
          .maxInlineNesting(Limits.MARKDOWN_NESTING)
          .build();

  /** Version 2.1 of the specification: a line of its own, above the sections. */
  private static final Pattern BASE_URL =
      Pattern.compile(
          "[ \\t*_]*+Base URL[*_]*+:[ \\t*_]*+[<`]?(https?://[^\\s<>`*]++)[>`*]*+\\s*+",
          CASE_INSENSITIVE);

  private final Source source;
  private final HttpUrl url;
  private final LinkReader links;
  private final List<Block> blocks = new ArrayList<>();
  private final List<Integer> sectionStarts = new ArrayList<>();
  private final List<Item> items = new ArrayList<>();
  private @Nullable Block title;

  DocumentReader(Source source, HttpUrl url) {
    this.source = source;
    this.url = url;
    links = new LinkReader(source, url);
  }

  Document read() {
    int readable = Complexity.readable(source);
    Node root = PARSER.parse(source.text().substring(0, readable));
    findBase(root);
    for (Node node = root.getFirstChild(); node != null; node = node.getNext()) {
      if (!Nodes.isComment(node)) {
        addBlock(node);
      }
      descend(node, false);
    }
    List<Section> sections = new ArrayList<>();
    for (int i = 0; i < sectionStarts.size(); i++) {
      int end = i + 1 < sectionStarts.size() ? sectionStarts.get(i + 1) : blocks.size();
      sections.add(
          new Section(
              blocks.get(sectionStarts.get(i)),
              List.copyOf(blocks.subList(sectionStarts.get(i) + 1, end))));
    }
    Map<HttpUrl, Link> targets = new LinkedHashMap<>();
    for (Link link : links.links()) {
      if (link.url() != null) {
        targets.putIfAbsent(link.url(), link);
      }
    }
    return new Document(
        source,
        url,
        title,
        List.copyOf(blocks),
        List.copyOf(sections),
        List.copyOf(items),
        List.copyOf(links.links()),
        Collections.unmodifiableMap(targets),
        List.copyOf(links.code()),
        List.copyOf(links.comments()),
        Math.min(readable, links.stoppedAt()));
  }

  private void findBase(Node root) {
    for (Node node = root.getFirstChild();
        node != null && !(node instanceof Heading heading && heading.getLevel() == 2);
        node = node.getNext()) {
      if (node instanceof Paragraph || node instanceof BlockQuote) {
        for (Span line : source.lines(place(node))) {
          Matcher base = BASE_URL.matcher(source.text()).region(line.start(), line.end());
          HttpUrl given =
              base.matches()
                  ? Urls.resolve(
                      null, base.group(1).endsWith("/") ? base.group(1) : base.group(1) + "/")
                  : null;
          if (given != null) {
            links.rebase(given, line);
            return;
          }
        }
      }
    }
  }

  private int section() {
    return sectionStarts.size() - 1;
  }

  private Span place(Node node) {
    return Nodes.span(
        node, Span.at(blocks.isEmpty() ? 0 : blocks.get(blocks.size() - 1).span().end()));
  }

  private void addBlock(Node node) {
    int level = node instanceof Heading heading ? heading.getLevel() : 0;
    boolean isTitle = level == 1 && title == null;
    if (level == 2 && isFrontMatter(node)) {
      level = 0;
    }
    if (level == 2 || (level == 1 && !isTitle)) {
      sectionStarts.add(blocks.size());
    }
    Block.Kind kind = level > 0 ? Block.Kind.HEADING : kind(node);
    Block block =
        new Block(
            kind,
            place(node),
            level,
            level > 0 || kind == Block.Kind.QUOTE ? Nodes.text(node) : "",
            section());
    blocks.add(block);
    title = isTitle ? block : title;
  }

  /**
   * CommonMark reads the inside of YAML front matter as a heading, underlined by the closing "---".
   */
  private boolean isFrontMatter(Node node) {
    return blocks.size() == 1
        && blocks.get(0).kind() == Block.Kind.RULE
        && source.text().startsWith("---")
        && source.line(place(node).start()) == 2
        && !source.text().startsWith("#", place(node).start());
  }

  private static Block.Kind kind(Node node) {
    if (node instanceof ListBlock) {
      return Block.Kind.LIST;
    } else if (node instanceof Paragraph || node instanceof Heading) {
      return Block.Kind.PARAGRAPH;
    } else if (node instanceof BlockQuote) {
      return Block.Kind.QUOTE;
    } else if (node instanceof FencedCodeBlock) {
      return Block.Kind.FENCED_CODE;
    } else if (node instanceof IndentedCodeBlock) {
      return Block.Kind.INDENTED_CODE;
    } else if (node instanceof ThematicBreak) {
      return Block.Kind.RULE;
    }
    return node instanceof LinkReferenceDefinition ? Block.Kind.DEFINITION : Block.Kind.HTML;
  }

  private void descend(Node node, boolean underLink) {
    if (node instanceof Paragraph || node instanceof Heading) {
      List<Link> found = links.read(node, place(node), section());
      if (node instanceof Paragraph && node.getParent() instanceof org.commonmark.node.Document) {
        items.addAll(UnlistedEntries.in(source, place(node), found));
      }
    } else if (node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock) {
      links.code().add(place(node));
    } else if (Nodes.isComment(node)) {
      links.comments().add(place(node));
    } else {
      Node child = node.getFirstChild();
      boolean hasLink = false;
      if (node instanceof ListItem) {
        Node lead = child instanceof Paragraph || child instanceof Heading ? child : null;
        child = lead == null ? child : lead.getNext();
        Span span = place(node);
        Span leadSpan = lead == null ? Span.at(span.end()) : Nodes.span(lead, span);
        List<Link> found = lead == null ? List.of() : links.read(lead, leadSpan, section());
        boolean hasMore = !Nodes.areComments(child);
        if (lead != null || child == null || hasMore) {
          items.add(ItemReader.read(source, span, leadSpan, found, hasMore, underLink, section()));
        }
        hasLink = !found.isEmpty();
      }
      for (; child != null; child = child.getNext()) {
        descend(child, underLink || hasLink);
      }
    }
  }
}
