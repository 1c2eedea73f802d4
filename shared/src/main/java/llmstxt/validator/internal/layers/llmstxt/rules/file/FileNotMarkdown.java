package llmstxt.validator.internal.layers.llmstxt.rules.file;

import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Severity;

final class FileNotMarkdown extends Rule<Listing> {
  private static final int LONGEST_ACCIDENT = 4000;

  /** What programs print for a value that is no text, or when they fail. */
  private static final Pattern ACCIDENT =
      Pattern.compile(
          "\\[object \\w+\\].*|(?:undefined|nil|None|NaN|Array|Object)\\s*|Promise"
              + " \\{.*|<(?:coroutine|function|generator|module|\\w[\\w.]* object)"
              + " .*|#<\\w.*|(?:async )?(?:function\\b|\\(\\)"
              + " ?=>).*|System\\.\\w+\\..*|[\\w.$]+@\\p{XDigit}{4,}\\s*|b['\"]#.*|<\\?php.*|\\{\\{.*\\}\\}\\s*|\\$\\{.*\\}\\s*|(?:Uncaught"
              + " |Fatal )?\\w*(?:[Ee]rror|Exception):.*|Traceback \\(.*|Internal Server"
              + " Error.*|version https://git-lfs.*",
          Pattern.DOTALL);

  FileNotMarkdown() {
    super(
        About.spec(
            "file-not-markdown",
            Severity.ERROR,
            "The file is a program's output, not an llms.txt",
            "An agent expects Markdown with a title and links, and gets data or an accident of the"
                + " build.",
            "Mend the code that writes the file, so that it writes the Markdown text itself."
                + " \"[object Promise]\" means a missing \"await\"."));
  }

  @Override
  public void check(Listing file, Findings findings) {
    Document document = file.document();
    if (document.title() != null || document.blocks().isEmpty()) {
      return;
    }
    String text = file.source().text().strip();
    Span start = Span.at(document.blocks().get(0).span().start());
    if (text.length() < LONGEST_ACCIDENT && ACCIDENT.matcher(text).matches()) {
      findings.add(start, "The file says only {}.", text);
    } else if (!Json.parse(text).isMissingNode()) {
      findings.add(start, "The file is JSON: {}.", text);
    }
  }
}
