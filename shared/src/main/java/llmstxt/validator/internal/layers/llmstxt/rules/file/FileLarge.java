package llmstxt.validator.internal.layers.llmstxt.rules.file;

import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Severity;

final class FileLarge extends Rule<LlmsFile> {
  /** The specification gives no number. This is a quarter of a common context window. */
  private static final int TOKENS = 50_000;

  FileLarge() {
    super(
        About.advice(
            "file-large",
            Severity.WARNING,
            "The file takes much of an agent's context",
            "Agents cut long files short, or have no room left for the pages themselves.",
            "List the pages that matter most, and move the rest to an llms.txt in each section,"
                + " linked from this one."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    int tokens = Texts.estimateTokens(file.source().size());
    if (tokens > TOKENS && !(file.serving() != null && file.serving().truncated())) {
      findings.add(
          "The file has an estimated {} tokens (bytes divided by 4). Aim for under {}.",
          tokens,
          TOKENS);
    }
  }
}
