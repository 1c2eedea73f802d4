package llmstxt.validator.internal.document;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.HttpUrl;
import org.commonmark.node.Code;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.jspecify.annotations.Nullable;

/** Collects the links of paragraphs and headings: those that Markdown sees, and those it misses. */
final class LinkReader {
  private static final int LONGEST_DESTINATION = 4 * Limits.URL_LENGTH;

  private final Source source;
  private final List<Link> links = new ArrayList<>();
  private final List<Span> code = new ArrayList<>();
  private final List<Span> comments = new ArrayList<>();
  private HttpUrl base;
  private HttpUrl origin = Document.NOWHERE;
  private String originText = "https://" + origin.host() + "/";
  private Span baseLine = Span.at(-1);
  private long charactersLeft = Limits.LINK_CHARACTERS;
  private int stoppedAt = Integer.MAX_VALUE;

  // The paragraph being read
  private final List<Span> taken = new ArrayList<>();
  private boolean mayHideLinks;
  private int section;

  LinkReader(Source source, HttpUrl base) {
    this.source = source;
    this.base = base;
  }

  /** Sets the base for relative links from a "Base URL:" line, which does not count as a link. */
  void rebase(HttpUrl url, Span line) {
    base = url;
    baseLine = line;
  }

  List<Link> links() {
    return links;
  }

  List<Span> code() {
    return code;
  }

  List<Span> comments() {
    return comments;
  }

  /** Where links stopped being read, because resolving them would have taken too much memory. */
  int stoppedAt() {
    return stoppedAt;
  }

  /** Reads one paragraph or heading, and returns a view of its links. */
  List<Link> read(Node paragraph, Span span, int inSection) {
    int first = links.size();
    section = inSection;
    taken.clear();
    mayHideLinks = false;
    visit(paragraph, span);
    if (mayHideLinks) {
      for (RawLinks.Found found : RawLinks.find(source.text(), span, taken)) {
        add(found.form(), found.span(), found.target(), found.name(), found.destination());
      }
      links.subList(first, links.size()).sort(Comparator.comparingInt(link -> link.span().start()));
    }
    return links.subList(first, links.size());
  }

  private void visit(Node parent, Span within) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof Text text) {
        mayHideLinks |= text.getLiteral().indexOf(']') >= 0 || text.getLiteral().contains("://");
      } else if (node instanceof org.commonmark.node.Link link) {
        addParsed(link, Nodes.span(link, within));
      } else if (node instanceof Code || node instanceof Image || node instanceof HtmlInline) {
        taken.add(Nodes.span(node, within));
        if (node instanceof Code) {
          code.add(Nodes.span(node, within));
        } else if (Nodes.isComment(node)) {
          comments.add(Nodes.span(node, within));
        }
      } else {
        visit(node, within);
      }
    }
  }

  private void addParsed(org.commonmark.node.Link link, Span span) {
    taken.add(span);
    String text = source.text();
    Link.Form form =
        text.charAt(span.start()) == '<'
            ? Link.Form.AUTOLINK
            : text.charAt(span.end() - 1) == ')' ? Link.Form.INLINE : Link.Form.REFERENCE;
    Span target =
        switch (form) {
          case AUTOLINK -> new Span(span.start() + 1, span.end() - 1);
          case INLINE -> target(link, span);
          default -> span;
        };
    add(
        form,
        span,
        target,
        form == Link.Form.AUTOLINK ? "" : Nodes.text(link),
        link.getDestination());
  }

  private Span target(Node link, Span span) {
    String text = source.text();
    Span nothing = Span.at(span.start());
    int start =
        text.indexOf(
                "](",
                link.getLastChild() == null
                    ? span.start()
                    : Nodes.span(link.getLastChild(), nothing).end())
            + 2;
    if (start < 2 || start >= span.end()) {
      return span;
    }
    while (start < span.end() - 1 && text.charAt(start) <= ' ') {
      start++;
    }
    boolean inAngles = text.charAt(start) == '<';
    start += inAngles ? 1 : 0;
    int end = start;
    while (end < span.end() - 1 && (inAngles ? text.charAt(end) != '>' : text.charAt(end) > ' ')) {
      end++;
    }
    return new Span(start, end);
  }

  /**
   * Parsing the host is the slow part, so the previous link's host is reused where it is the same.
   */
  private @Nullable HttpUrl resolve(String destination) {
    int path = originText.length() - 1;
    if (destination.startsWith(originText)
        && destination.length() > path + 1
        && Character.isLetterOrDigit(destination.charAt(path + 1))) {
      return Urls.resolve(origin, destination.substring(path));
    }
    HttpUrl url = Urls.resolve(base, destination);
    if (url != null && destination.startsWith("http")) {
      origin = Urls.at(url, "/");
      originText = origin.toString();
    }
    return url;
  }

  private void add(Link.Form form, Span span, Span target, String name, String destination) {
    if (charactersLeft < 0) {
      stoppedAt = Math.min(stoppedAt, span.start());
    } else if (!baseLine.contains(span)) {
      HttpUrl url =
          destination.isBlank() || destination.length() > LONGEST_DESTINATION
              ? null
              : resolve(destination);
      charactersLeft -= url == null ? destination.length() : url.toString().length();
      int hash = destination.indexOf('#');
      boolean isTemplate =
          Addresses.isTemplate(hash < 0 ? destination : destination.substring(0, hash));
      links.add(new Link(form, span, target, name, destination, url, isTemplate, section));
    }
  }
}
