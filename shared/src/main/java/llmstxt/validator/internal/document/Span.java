package llmstxt.validator.internal.document;

/** A stretch of a {@link Source}'s text, in UTF-16 units from 0; {@code end} is exclusive. */
public record Span(int start, int end) {
  public static Span at(int offset) {
    return new Span(offset, offset);
  }

  public int length() {
    return end - start;
  }

  public boolean contains(Span other) {
    return start <= other.start && other.end <= end;
  }
}
