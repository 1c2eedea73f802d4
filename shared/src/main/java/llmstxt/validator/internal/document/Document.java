package llmstxt.validator.internal.document;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * A parsed llms.txt.
 *
 * @param url where the file is served; {@link #NOWHERE} for a draft without a URL
 * @param title the first H1, even if it is empty
 * @param links every link, in the file's order
 * @param targets the distinct http(s) targets, in the file's order, each with its first link
 * @param code the code blocks and code spans, in the file's order
 * @param comments the HTML comments, in the file's order. They are not among the blocks.
 * @param readUpTo where parsing stopped: the text's length, unless the text was too complex
 */
public record Document(
    Source source,
    HttpUrl url,
    @Nullable Block title,
    List<Block> blocks,
    List<Section> sections,
    List<Item> items,
    List<Link> links,
    Map<HttpUrl, Link> targets,
    List<Span> code,
    List<Span> comments,
    int readUpTo) {
  /** A stand-in that is never fetched, under a top-level domain that never resolves. */
  public static final HttpUrl NOWHERE = HttpUrl.get("https://draft.invalid/llms.txt");

  public static Document parse(Source source, @Nullable HttpUrl url) {
    return new DocumentReader(source, url == null ? NOWHERE : url).read();
  }

  /** What is stored of a document. The rest is parsed again. */
  record Stored(Source source, HttpUrl url) {}

  @JsonValue
  Stored stored() {
    return new Stored(source, url);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static Document of(Stored stored) {
    return parse(stored.source(), stored.url());
  }

  public boolean hasUrl() {
    return !url.equals(NOWHERE);
  }

  public boolean isWhole() {
    return readUpTo == source.text().length();
  }

  public boolean isBlank() {
    return source.text().isBlank();
  }

  /** The items that list a page, as opposed to notes and plain text. */
  public List<Item> entries() {
    return items.stream().filter(Item::isEntry).toList();
  }

  /** Whether it is a text to be read, with a link here and there, and not an index of pages. */
  public boolean isProse() {
    long listed = entries().stream().mapToLong(item -> item.lead().length()).sum();
    long prose =
        blocks.stream()
            .filter(block -> block.kind() != Block.Kind.HEADING && block.kind() != Block.Kind.QUOTE)
            .mapToLong(block -> block.span().length())
            .sum();
    return (title != null || blocks.size() > 2) && listed * 4 < prose;
  }

  /** The title's text, or "". */
  public String name() {
    return title == null ? "" : title.text();
  }

  /** The first quote with words in it above the sections, or else under a title that comes late. */
  public @Nullable Block summary() {
    return firstQuote(blocks.stream())
        .or(() -> firstQuote(blocks.stream().dropWhile(block -> !block.equals(title))))
        .orElse(null);
  }

  private static Optional<Block> firstQuote(Stream<Block> from) {
    return from.takeWhile(block -> block.level() != 2)
        .filter(block -> block.kind() == Block.Kind.QUOTE && !block.text().isEmpty())
        .findFirst();
  }

  /** Whether the section with this index is one of the specification's file lists. */
  public boolean isH2(int section) {
    return section >= 0 && sections.get(section).isH2();
  }

  /** The links that start inside a span. */
  public List<Link> linksIn(Span span) {
    return links.subList(
        firstAt(links, link -> link.span().start(), span.start()),
        firstAt(links, link -> link.span().start(), span.end()));
  }

  public boolean isCode(int offset) {
    return covers(code, offset);
  }

  /** Whether the text here is code or a comment, where any text is allowed. */
  public boolean isCodeOrComment(int offset) {
    return isCode(offset) || covers(comments, offset);
  }

  private static boolean covers(List<Span> sorted, int offset) {
    int next = firstAt(sorted, Span::start, offset + 1);
    return next > 0 && offset < sorted.get(next - 1).end();
  }

  /** Whether the item's link has notes after it. */
  public boolean isDescribed(Item item) {
    return item.hasMore()
        || hasWords(item.after())
        || (item.link() != null && item.link().isNamed() && hasWords(item.before()));
  }

  /** Whether the span has a letter or a digit outside comments. */
  public boolean hasWords(Span span) {
    for (int i = span.start(); i < span.end(); i++) {
      if (Character.isLetterOrDigit(source.text().codePointAt(i)) && !covers(comments, i)) {
        return true;
      }
    }
    return false;
  }

  private static <T> int firstAt(List<T> sorted, ToIntFunction<T> start, int offset) {
    int low = 0;
    int high = sorted.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (start.applyAsInt(sorted.get(middle)) < offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
