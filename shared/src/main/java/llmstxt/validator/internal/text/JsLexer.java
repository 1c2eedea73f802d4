package llmstxt.validator.internal.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/**
 * Separates JavaScript's code from its comments, strings and regular expressions. In the code, each
 * string is replaced by its offset in double quotes. It never fails, and takes linear time.
 */
public final class JsLexer {
  private static final int LONGEST_LITERAL = 300;
  private static final Pattern BEFORE_EXPRESSION =
      Pattern.compile("(?:^|[^\\w$.])(?:return|typeof|case|in|of|else|void|yield|await)$");

  private final String source;
  private final StringBuilder code = new StringBuilder();

  /** For each template that is open, the depth of braces at which its text goes on. */
  private final Deque<Integer> templates = new ArrayDeque<>();

  private int braces;
  private int lastSolid = -1;

  public JsLexer(String source) {
    this.source = source;
    for (int i = 0; i < source.length(); ) {
      i = step(i);
    }
  }

  public String code() {
    return code.toString();
  }

  /** The string that the code holds as this offset; "" if it is long or has interpolations. */
  public String literal(String offset) {
    int start = offset.length() > 9 ? source.length() : Integer.parseInt(offset);
    if (start >= source.length()) {
      return "";
    }
    String head = source.substring(start + 1, Math.min(source.length(), start + LONGEST_LITERAL));
    int end = head.indexOf(source.charAt(start));
    return end < 0 || head.substring(0, end).contains("${") ? "" : head.substring(0, end);
  }

  private int step(int i) {
    char c = source.charAt(i);
    if (source.startsWith("//", i) || source.startsWith("<!--", i)) {
      return after("\n", i);
    } else if (source.startsWith("/*", i)) {
      code.append(' ');
      return after("*/", i + 2);
    } else if (c == '/' && startsExpression()) {
      emit("/./");
      return regex(i + 1);
    } else if (c == '"' || c == '\'' || c == '`') {
      emit("\"" + i + "\"");
      return c == '`' ? template(i + 1) : string(c, i + 1);
    } else if (c == '}' && !templates.isEmpty() && templates.peek() == braces) {
      templates.pop();
      emit(")");
      return template(i + 1);
    }
    braces += c == '{' ? 1 : c == '}' ? -1 : 0;
    code.append(c);
    lastSolid = c > ' ' ? code.length() - 1 : lastSolid;
    return i + 1;
  }

  private void emit(String text) {
    lastSolid = code.append(text).length() - 1;
  }

  /** Whether a slash here opens a regular expression rather than divides. */
  private boolean startsExpression() {
    return lastSolid < 0
        || "(,=:[!&|?{};+-*%>~^".indexOf(code.charAt(lastSolid)) >= 0
        || BEFORE_EXPRESSION
            .matcher(code.substring(Math.max(0, lastSolid - 8), lastSolid + 1))
            .find();
  }

  private int after(String end, int from) {
    int found = source.indexOf(end, from);
    return found < 0 ? source.length() : found + end.length();
  }

  private int string(char quote, int from) {
    int i = from;
    while (i < source.length() && source.charAt(i) != quote && source.charAt(i) != '\n') {
      i += source.charAt(i) == '\\' ? 2 : 1;
    }
    return i + 1;
  }

  private int template(int from) {
    int i = from;
    while (i < source.length() && source.charAt(i) != '`') {
      if (source.startsWith("${", i)) {
        templates.push(braces);
        emit("+(");
        return i + 2;
      }
      i += source.charAt(i) == '\\' ? 2 : 1;
    }
    return i + 1;
  }

  private int regex(int from) {
    int i = from;
    boolean inClass = false;
    while (i < source.length()
        && source.charAt(i) != '\n'
        && (inClass || source.charAt(i) != '/')) {
      inClass = source.charAt(i) == '[' || (inClass && source.charAt(i) != ']');
      i += source.charAt(i) == '\\' ? 2 : 1;
    }
    return i + 1;
  }
}
