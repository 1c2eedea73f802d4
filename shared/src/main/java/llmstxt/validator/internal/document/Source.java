package llmstxt.validator.internal.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import llmstxt.validator.internal.limits.Limits;

/** A file's text, without its BOM. The one class that turns offsets into lines and columns. */
public final class Source {
  /** Who says which encoding the bytes are in. */
  public enum NamedBy {
    /** Its byte-order mark, or nobody, in which case it is UTF-8. */
    FILE,
    /** The Content-Type header, which many servers send alike for every file. */
    SERVER,
    OWNER
  }

  private final String text;
  private final Charset charset;
  private final NamedBy namedBy;
  private final boolean bom;

  /** The text up to its last invalid byte, with each such byte's value in place of its U+FFFD. */
  private final String raw;

  private final transient int[] lineStarts;

  @JsonCreator
  Source(
      @JsonProperty("text") String text,
      @JsonProperty("charset") Charset charset,
      @JsonProperty("namedBy") NamedBy namedBy,
      @JsonProperty("bom") boolean bom,
      @JsonProperty("raw") String raw) {
    this.text = text;
    this.charset = charset;
    this.namedBy = namedBy;
    this.bom = bom;
    this.raw = raw;
    lineStarts = lineStarts(text);
  }

  private static int[] lineStarts(String text) {
    IntStream.Builder starts = IntStream.builder().add(0);
    boolean hasCr = text.indexOf('\r') >= 0;
    for (int i = 0; i < text.length(); i++) {
      if (!hasCr && (i = text.indexOf('\n', i)) < 0) {
        break;
      }
      char c = text.charAt(i);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
        starts.add(i + 1);
      }
    }
    return starts.build().toArray();
  }

  /** The same file with other text. */
  public Source with(String other) {
    return new Source(other, charset, namedBy, bom, "");
  }

  /** The start of the file. */
  public Source upTo(int end) {
    int last = Math.min(end, raw.length());
    while (last > 0 && invalidByte(last - 1) < 0) {
      last--;
    }
    return new Source(text.substring(0, end), charset, namedBy, bom, raw.substring(0, last));
  }

  /** The same text, saved as UTF-8. */
  public Source inUtf8() {
    return new Source(text, UTF_8, NamedBy.FILE, bom, raw);
  }

  public String text() {
    return text;
  }

  public String text(Span span) {
    return text.substring(span.start(), span.end());
  }

  public Matcher match(Pattern pattern, Span span) {
    return pattern.matcher(text).region(span.start(), span.end());
  }

  /** The text as the file holds it, with its BOM. */
  public String whole() {
    return bom ? "\uFEFF" + text : text;
  }

  /** The encoding that the bytes were read in. */
  public Charset charset() {
    return charset;
  }

  public NamedBy namedBy() {
    return namedBy;
  }

  /** Whether the bytes were surely decoded correctly, so that the text is safe to write back. */
  public boolean isCertain() {
    return raw.isEmpty() && namedBy != NamedBy.SERVER;
  }

  /** The first invalid byte of each line that has one. */
  public List<Span> invalid() {
    List<Span> places = new ArrayList<>();
    for (int i = 0; i < raw.length() && places.size() < Limits.OCCURRENCES; i++) {
      if (invalidByte(i) >= 0) {
        places.add(new Span(i, i + 1));
        int lineEnd = raw.indexOf('\n', i);
        i = lineEnd < 0 ? raw.length() : lineEnd;
      }
    }
    return places;
  }

  /** The invalid byte that the U+FFFD at this offset stands for, or else -1. */
  public int invalidByte(int offset) {
    return offset < raw.length() && raw.charAt(offset) != text.charAt(offset)
        ? raw.charAt(offset)
        : -1;
  }

  /** The size in UTF-8, without carriage returns, so that it is the same however it was saved. */
  public int size() {
    int size = text.getBytes(UTF_8).length;
    for (int i = text.indexOf("\r\n"); i >= 0; i = text.indexOf("\r\n", i + 2)) {
      size--;
    }
    return size;
  }

  public int lineCount() {
    return lineStarts.length;
  }

  /** The line of an offset, from 1. */
  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The column of an offset, from 1, in UTF-16 units. */
  public int column(int offset) {
    return offset - lineStarts[line(offset) - 1] + 1;
  }

  /** A line by its number, without its ending. */
  public Span lineSpan(int line) {
    int start = lineStarts[line - 1];
    int end = line < lineStarts.length ? lineStarts[line] : text.length();
    while (end > start && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
      end--;
    }
    return new Span(start, end);
  }

  public boolean isOneLine(Span span) {
    return line(span.start()) == line(span.end());
  }

  /** Each line that the span touches. */
  public List<Span> lines(Span span) {
    return IntStream.rangeClosed(line(span.start()), line(span.end()))
        .mapToObj(this::lineSpan)
        .toList();
  }

  /** The span, widened to whole lines with the last one's ending. */
  public Span wholeLines(Span span) {
    int last = line(span.end());
    return new Span(
        lineStarts[line(span.start()) - 1],
        last < lineStarts.length ? lineStarts[last] : text.length());
  }

  /** The file's own line ending, for text that a fix adds. */
  public String newline() {
    return lineStarts.length == 1 ? "\n" : text.substring(lineSpan(1).end(), lineStarts[1]);
  }

  /** A text that is already decoded. */
  public static Source of(String text) {
    return new Source(text, UTF_8, NamedBy.FILE, false, "");
  }
}
