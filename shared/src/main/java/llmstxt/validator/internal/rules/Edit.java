package llmstxt.validator.internal.rules;

import llmstxt.validator.internal.document.Span;

/** Replaces a stretch of the file. */
public record Edit(Span span, String text) {
  public static Edit insert(int offset, String text) {
    return new Edit(Span.at(offset), text);
  }

  public static Edit delete(Span span) {
    return new Edit(span, "");
  }

  /** {@code [name](destination)}, spelled so that Markdown reads it back. */
  public static String link(String name, String destination) {
    return "[" + name + "](" + destination(destination) + ")";
  }

  public static String destination(String address) {
    long open = address.chars().filter(c -> c == '(').count();
    boolean balanced =
        open == address.chars().filter(c -> c == ')').count()
            && address.indexOf('(') <= address.indexOf(')');
    String safe = address.replace(" ", "%20").replace("\\", "\\\\");
    return balanced ? safe : safe.replace("(", "\\(").replace(")", "\\)");
  }
}
