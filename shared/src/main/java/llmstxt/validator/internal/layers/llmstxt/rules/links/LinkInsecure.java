package llmstxt.validator.internal.layers.llmstxt.rules.links;

import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkInsecure extends Rule<Listing> {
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
  public void check(Listing file, Findings findings) {
    file.document()
        .targets()
        .forEach(
            (url, link) -> {
              Verdict verdict = file.verdict(link);
              boolean isReportedElsewhere =
                  verdict instanceof Verdict.Broken
                      || (verdict instanceof Verdict.Ok ok && ok.moved());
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
