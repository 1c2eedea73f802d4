package llmstxt.validator.internal.layers.llmstxt.rules.file;

import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Severity;

final class FileNotMarkdown extends Rule<LlmsFile> {
  private static final int LONGEST_OUTPUT = 4000;

  /** What programs print in place of a text. These are the syntax of their languages, not words. */
  private static final Pattern OUTPUT =
      Pattern.compile(
          String.join(
              "|",
              // A value that is no text
              "\\[object \\w+\\].*|Promise \\{.*|(?:undefined|nil|None|NaN|Array|Object)",
              "<(?:coroutine|function|generator|module|\\w[\\w.]* object) .*|#<\\w.*|b['\"]#.*",
              "System\\.\\S++|[\\w.$]+@\\p{XDigit}{4,}",
              // Code or a template that was never run
              "(?:async )?(?:function ?\\w*\\(|\\(\\) ?=>).*|<\\?php.*|\\{\\{.*\\}\\}|\\$\\{.*\\}",
              // A pointer of Git LFS, or a stack trace
              "Traceback \\(most recent call last\\):.*|version https://git-lfs.*",
              "\\V*+\\R\\h++at \\V*\\.[a-z]++:\\d++(?::\\d++)?\\)?(?:\\R.*)?"),
          Pattern.DOTALL);

  FileNotMarkdown() {
    super(
        About.spec(
            "file-not-markdown",
            Severity.ERROR,
            "The file is a program's output, not an llms.txt",
            "An agent expects Markdown with a title and links, and gets data, code or a stack"
                + " trace.",
            "Fix the code that writes the file, so that it writes the Markdown text itself."
                + " \"[object Promise]\" means a missing \"await\"."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    if (document.title() != null || document.blocks().isEmpty()) {
      return;
    }
    String text = file.source().text().strip();
    Span start = Span.at(document.blocks().get(0).span().start());
    if (text.length() < LONGEST_OUTPUT && OUTPUT.matcher(text).matches()) {
      findings.add(start, "The file says only {}.", text);
    } else if (!Json.parse(text).isMissingNode()) {
      findings.add(start, "The file is JSON: {}.", text);
    }
  }
}
