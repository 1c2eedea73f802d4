package llmstxt.validator.internal.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A file's text, without its BOM. The one class that turns offsets into lines and columns. */
public final class Source {
  private final String text;
  private final Charset charset;
  private final boolean bom;
  private final List<Span> invalid;
  private final transient int[] lineStarts;

  @JsonCreator
  Source(
      @JsonProperty("text") String text,
      @JsonProperty("charset") Charset charset,
      @JsonProperty("bom") boolean bom,
      @JsonProperty("invalid") List<Span> invalid) {
    this.text = text;
    this.charset = charset;
    this.bom = bom;
    this.invalid = List.copyOf(invalid);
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
    return new Source(other, charset, bom, List.of());
  }

  public String text() {
    return text;
  }

  public String text(Span span) {
    return text.substring(span.start(), span.end());
  }

  /** The text as the file holds it, with its BOM. */
  public String whole() {
    return bom ? "\uFEFF" + text : text;
  }

  /** The encoding that the bytes were read in. */
  public Charset charset() {
    return charset;
  }

  /** Where bytes were not UTF-8, and were read as Windows-1252 instead. One span a line. */
  public List<Span> invalid() {
    return invalid;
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
}
