package llmstxt.validator.internal.layers.llmstxt.rules.links;

import java.util.HashMap;
import java.util.Map;
import llmstxt.validator.internal.document.Addresses;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkStaging extends Rule<LlmsFile> {
  LinkStaging() {
    super(
        About.advice(
                "link-staging",
                Severity.WARNING,
                "A link leads to a staging or preview host",
                "Such a host has unfinished content, and may be locked or removed at any time. A"
                    + " host that is only named like one gets a tip, which costs no points.",
                "Use the site's public address.")
            .many("{} links lead to a staging or preview host"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    SharedCauses causes = new SharedCauses(file);
    Map<String, Boolean> staging = new HashMap<>();
    file.document()
        .targets()
        .forEach(
            (url, link) -> {
              if (link.isNamed()
                  && !file.isOwnHost(link)
                  && staging.computeIfAbsent(url.host(), Addresses::isStaging)
                  && !(file.verdict(link) instanceof LinkVerdict.Broken)) {
                boolean isPreview = Addresses.isPreview(url.host());
                causes.explain(
                    link,
                    findings
                        .add(
                            link,
                            isPreview
                                ? "{} is a temporary address from a hosting service."
                                : "{} is named like a staging host.",
                            url.host())
                        .guessed(!isPreview));
              }
            });
  }
}
