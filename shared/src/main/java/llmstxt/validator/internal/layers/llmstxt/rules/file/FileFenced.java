package llmstxt.validator.internal.layers.llmstxt.rules.file;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class FileFenced extends Rule<LlmsFile> {
  private static final Pattern OPENING =
      Pattern.compile("(?m)^\\h{0,3}(```++|~~~++)[\\w-]*+\\h*+\\R\\s*+# ");

  /** How far down the fence may start, below a line such as "Here is your file:". */
  private static final int LEAD = 500;

  FileFenced() {
    super(
        About.spec(
            "file-fenced",
            Severity.ERROR,
            "The whole file is inside a code block",
            "Markdown reads everything inside a fence as code, so parsers find no title and no"
                + " link. The fence is often copied along from a chat.",
            "Remove the line of backticks above the title, and the one at the end."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Source source = file.source();
    String text = source.text();

    Matcher opening = OPENING.matcher(text).region(0, Math.min(text.length(), LEAD));
    Block title = file.document().title();
    if (!opening.find() || (title != null && title.span().start() < opening.start())) {
      return;
    }
    // Code blocks inside the file end the outer fence early for a parser, so the last one counts.
    int closing = text.lastIndexOf(opening.group(1));
    boolean isClosed =
        closing > opening.end() && text.length() - closing < LEAD && source.column(closing) == 1;
    String inside = text.substring(opening.end(), isClosed ? closing : text.length());
    String ownPart =
        inside.substring(
            0,
            inside.contains(opening.group(1)) ? inside.indexOf(opening.group(1)) : inside.length());
    // A shell script also starts with "# ", and has no summary, section or link.
    if (Stream.of("\n> ", "\n## ", "](").anyMatch(ownPart::contains)) {
      List<Edit> edits =
          new ArrayList<>(List.of(Edit.delete(source.wholeLines(Span.at(opening.start())))));
      if (isClosed) {
        edits.add(Edit.delete(source.wholeLines(Span.at(closing))));
      }
      findings
          .add(
              source.lineSpan(source.line(opening.start())),
              "This line starts a code block, so the title and the links below it are read as"
                  + " code.")
          .fix(edits);
    }
  }
}
