package llmstxt.validator.internal.layers.llmstxt.rules.file;

import static java.util.Objects.requireNonNull;

import llmstxt.validator.internal.evidence.FetchTool;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Severity;

final class FileLarge extends Rule<LlmsFile> {
  /** Even where no link is cut off, an agent must spend its whole first read on the file. */
  private static final double LEAST_WEIGHT = 0.1;

  FileLarge() {
    super(
        About.advice(
                "file-large",
                Severity.WARNING,
                "The file is cut off in an agent's first read",
                "Claude Code's fetch tool hands on 100,000 characters in its first call, and most"
                    + " others less. An agent that asks for no more never sees the rest.",
                "Move the long sections to an llms.txt of their own, linked from this one. The"
                    + " command \"llms-txt-validator split\" does that, and loses no link.")
            .many("{} files are cut off in an agent's first read"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    if (file.source().text().length() > FetchTool.FIRST_READ
        && !(file.serving() != null && file.serving().truncated())) {
      LlmsTxt.Reader reader = file.readBy(FetchTool.CLAUDE_CODE);
      int line = requireNonNull(reader.cutAtLine());
      int links = requireNonNull(reader.linksPastCut());
      findings
          .add(
              file.source().lineSpan(line),
              "{}'s first read ends at line {}; {} past it.",
              Message.of(reader.name()),
              line,
              Message.of(Texts.count(links, "link") + (links == 1 ? " lies" : " lie")))
          .identifiedBy(null)
          .weighing(
              Math.max(
                  LEAST_WEIGHT, (double) links / Math.max(1, file.document().targets().size())));
    }
  }
}
