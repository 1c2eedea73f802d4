package llmstxt.validator.internal.layers.llmstxt.rules.links;

import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.OtherBase;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkOtherBase extends Rule<LlmsFile> {
  LinkOtherBase() {
    super(
        About.advice(
                "link-other-base",
                Severity.INFO,
                "A link that was not checked seems meant for this folder",
                "The check is offline, and the link leads outside the folder. But the folder has"
                    + " that same path, so the link's host or base path may be wrong.",
                "If the link means that page, correct the site's address where the file is built,"
                    + " or correct --url. If not, check it without --offline.")
            .many("{} links that were not checked seem meant for this folder"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    for (OtherBase found : OtherBase.in(file)) {
      findings
          .add(
              found.link(),
              "{} was not checked. The folder has that page as {}.",
              found.link().address(),
              found.inFolder())
          .suggest(found.inFolder());
    }
  }
}
