package llmstxt.validator.internal.layers.llmstxt.rules.links;

import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkUnverified extends Rule<LlmsFile> {
  LinkUnverified() {
    super(
        About.advice(
                "link-unverified",
                Severity.INFO,
                "A link could not be verified",
                "The answer does not show whether the page exists, so it costs no points. Agents"
                    + " may meet the same obstacle.",
                "Open it yourself. If the page is yours, see that it is open to automated readers."
                    + " A storage bucket, such as S3, also answers 403 for a file that is missing.")
            .many("{} links could not be verified"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    file.linksThatAre(LinkVerdict.Unverified.class)
        .forEach(
            (link, unverified) ->
                findings.add(link, "{} {}.", link.address(), unverified.why().seen()));
  }
}
