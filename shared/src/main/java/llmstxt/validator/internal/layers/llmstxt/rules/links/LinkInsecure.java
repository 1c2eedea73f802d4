package llmstxt.validator.internal.layers.llmstxt.rules.links;

import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkInsecure extends Rule<LlmsFile> {
  LinkInsecure() {
    super(
        About.advice(
                "link-insecure",
                Severity.INFO,
                "A link uses plain http",
                "Anyone on the way can change what the agent reads, and some agents fetch only"
                    + " https.",
                "Use https, if that site has it.")
            .many("{} links use plain http"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    file.document()
        .targets()
        .forEach(
            (url, link) -> {
              LinkVerdict verdict = file.verdict(link);
              boolean isReportedElsewhere =
                  verdict instanceof LinkVerdict.Broken
                      || (verdict instanceof LinkVerdict.Ok ok && ok.moved());
              if (!url.isHttps()
                  && link.isNamed()
                  && !file.isOwnHost(link)
                  && !Urls.isLocal(url.host())
                  && !isReportedElsewhere) {
                findings.add(link, "{} is not encrypted.", link.address());
              }
            });
  }
}
