package llmstxt.validator.internal.layers.llmstxt.rules.file;

import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

final class FullFileHollow extends Rule<LlmsFile> {

  FullFileHollow() {
    super(
        About.advice(
            "full-file-hollow",
            Severity.WARNING,
            "llms-full.txt holds no pages",
            "The file does not link to it, but tools that know the convention load it in place of"
                + " the site.",
            "Look in the build's log for why the pages were left out, or stop publishing it."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    // If the llms.txt links to it, link-hollow reports it instead.
    if (file.around().full() instanceof Outcome.No<HttpUrl> full
        && full.why().reason() == Reason.HOLLOW
        && !file.document().targets().containsKey(full.why().url())) {
      findings.add("{}", full.why().sentence()).at(full.why().url());
    }
  }
}
