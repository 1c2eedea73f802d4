package llmstxt.validator.internal.layers.llmstxt.rules.links;

import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkUnresolved extends Rule<LlmsFile> {
  LinkUnresolved() {
    super(
        About.advice(
            "link-unresolved",
            Severity.INFO,
            "Relative links could not be checked",
            "They are allowed, but a draft does not show where they start from.",
            "Give the URL at which the draft will be served."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    for (Link link : file.document().targets().values()) {
      if (!link.isFetchable() && !LinkSchemeMissing.applies(file, link)) {
        findings.add(link.target(), "{} is relative.", link.destination());
      }
    }
  }
}
