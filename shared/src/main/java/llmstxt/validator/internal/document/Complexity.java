package llmstxt.validator.internal.document;

import llmstxt.validator.internal.limits.Limits;

/**
 * Finds how much of a text the Markdown parser can take within its time and memory.
 *
 * <p>Memory grows with the number of parts: lines, nested blocks and marks. Time is linear, except
 * that each unclosed bracket or mark may make the parser scan to the end of its paragraph.
 */
final class Complexity {
  private static final int PARTS_PER_LINE = 5;
  private static final int PARTS_PER_BLOCK_MARK = 3;

  /** A table, since a chain of comparisons takes twice as long on ordinary text. */
  private static final boolean[] IS_MARK = new boolean[128];

  static {
    "[]()<>\\`*_&".chars().forEach(mark -> IS_MARK[mark] = true);
  }

  private final String text;
  private long parts;
  private long work;
  private int brackets;
  private int parentheses;
  private int angles;
  private int strays;
  private int openTicks;

  private Complexity(String text) {
    this.text = text;
  }

  /** The length of the longest start of the source, in whole lines, that is safe to parse. */
  static int readable(Source source) {
    Complexity complexity = new Complexity(source.text());
    for (int line = 1; line <= source.lineCount(); line++) {
      Span span = source.lineSpan(line);
      complexity.add(span.start(), span.end());
      if (complexity.parts > Limits.MARKDOWN_PARTS || complexity.work > Limits.MARKDOWN_WORK) {
        return span.start();
      }
    }
    return source.text().length();
  }

  private void add(int start, int end) {
    int i = start;
    while (i < end && (text.charAt(i) == ' ' || text.charAt(i) == '\t')) {
      i++;
    }
    boolean interrupts =
        i + 2 < end
            && i - start < 4
            && "-*+#".indexOf(text.charAt(i)) >= 0
            && text.charAt(i + 1) == ' '
            && text.charAt(i + 2) > ' ';
    if (i == end || interrupts) {
      brackets = parentheses = angles = strays = openTicks = 0;
    }
    parts += i == end ? 1 : PARTS_PER_LINE;
    for (int mark = i;
        mark < end && ">-+*.) \t0123456789".indexOf(text.charAt(mark)) >= 0;
        mark++) {
      parts +=
          ">-+*.)".indexOf(text.charAt(mark)) >= 0 && mark - i < 4 * Limits.MARKDOWN_NESTING
              ? PARTS_PER_BLOCK_MARK
              : 0;
    }
    int counted = start;
    while (i < end) {
      char c = text.charAt(i);
      if (c >= IS_MARK.length || !IS_MARK[c]) {
        i++;
      } else {
        work += open() * (i - counted);
        counted = i;
        i = mark(c, i + 1, end);
      }
    }
    work += open() * (end + 1 - counted);
  }

  private long open() {
    return (long) brackets + parentheses + angles + strays;
  }

  /** Counts one mark, and returns where to go on. */
  private int mark(char c, int next, int end) {
    switch (c) {
      case '[' -> brackets++;
      case ']' -> brackets = Math.max(0, brackets - 1);
      case '(' -> parentheses++;
      case ')' -> parentheses = Math.max(0, parentheses - 1);
      case '>' -> angles = 0;
      case '<' -> {
        angles++;
        strays += text.startsWith("!", next) || text.startsWith("?", next) ? 1 : 0;
      }
      case '\\' -> {
        parts++;
        return next + 1;
      }
      case '`' -> {
        return ticks(next - 1, end);
      }
      default -> {}
    }
    parts += c == '[' || c == '*' || c == '_' || c == '<' || c == '&' ? 2 : c == ']' ? 1 : 0;
    return next;
  }

  private int ticks(int start, int end) {
    int next = start;
    while (next < end && text.charAt(next) == '`') {
      next++;
    }
    int length = next - start;
    strays += openTicks != 0 && openTicks != length ? 1 : 0;
    openTicks = openTicks == 0 ? length : openTicks == length ? 0 : openTicks;
    parts++;
    return next;
  }
}
