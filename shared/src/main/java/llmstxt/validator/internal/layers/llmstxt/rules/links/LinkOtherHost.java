package llmstxt.validator.internal.layers.llmstxt.rules.links;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.FetchTool;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkOtherHost extends Rule<LlmsFile> {
  LinkOtherHost() {
    super(
        About.advice(
                "link-other-host",
                Severity.INFO,
                "A link redirects to another host",
                Stream.of(FetchTool.values())
                        .filter(tool -> !tool.followsToOtherHost)
                        .map(tool -> tool.label)
                        .collect(joining(" and "))
                    + " stop at such a redirect. Their first call gives the model the new address,"
                    + " and no text.",
                "Link to the address that answers.")
            .many("{} links redirect to another host"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    file.linksThatAre(LinkVerdict.Ok.class)
        .forEach(
            (link, ok) -> {
              if (!Urls.sameSite(requireNonNull(link.url()), ok.url())) {
                findings
                    .add(link, "{} redirects to {}.", link.address(), ok.url())
                    .suggest(ok.url() + link.fragment());
              }
            });
  }
}
