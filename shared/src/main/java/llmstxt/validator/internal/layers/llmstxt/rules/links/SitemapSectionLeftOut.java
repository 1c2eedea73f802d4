package llmstxt.validator.internal.layers.llmstxt.rules.links;

import java.util.List;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Severity;

final class SitemapSectionLeftOut extends Rule<LlmsFile> {
  SitemapSectionLeftOut() {
    super(
        About.advice(
            "sitemap-section-left-out",
            Severity.INFO,
            "A part of the site has no link in the file",
            "An agent that goes by the file will not know of it. A good file is a selection, so"
                + " this costs no points.",
            "If agents should know of it, link to its main page."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    LlmsTxt.Coverage coverage = Reach.coverage(file);
    for (LlmsTxt.Area area : coverage == null ? List.<LlmsTxt.Area>of() : coverage.leftOut()) {
      findings
          .add("The sitemap has {} pages under {}.", area.pages(), area.path())
          .at(file.document().url().resolve(area.path()));
    }
  }
}
