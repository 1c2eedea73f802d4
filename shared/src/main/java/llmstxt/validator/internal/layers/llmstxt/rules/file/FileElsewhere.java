package llmstxt.validator.internal.layers.llmstxt.rules.file;

import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

final class FileElsewhere extends Rule<LlmsTxtEvidence> {
  FileElsewhere() {
    super(
        About.advice(
            "file-elsewhere",
            Severity.INFO,
            "There is an llms.txt elsewhere on the site",
            "A file covers only the addresses under its own path, so an agent that starts at the"
                + " root will not find this one.",
            "Publish a file at /llms.txt too, even one that only links to this one, or redirect"
                + " there."));
  }

  @Override
  public void check(LlmsTxtEvidence evidence, Findings findings) {
    HttpUrl elsewhere = evidence.search().elsewhere();
    if (elsewhere != null) {
      findings.add("{} answers with a text file.", elsewhere).at(elsewhere);
    }
  }
}
