package llmstxt.validator.internal.layers.llmstxt.rules.links;

import static java.util.Objects.requireNonNull;

import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkNotMarkdown extends Rule<LlmsFile> {
  LinkNotMarkdown() {
    super(
        About.advice(
                "link-not-markdown",
                Severity.WARNING,
                "A link to a .md file gives a web page",
                "The agent expects clean Markdown, and gets it wrapped in a page, if at all.",
                "If the site is yours, publish Markdown at that address. Otherwise link to the raw"
                    + " file: on GitHub, the address behind the Raw button.")
            .many("{} links to .md files give a web page"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    file.linksThatAre(LinkVerdict.Ok.class)
        .forEach(
            (link, ok) -> {
              if (ok.content().isPage() && Urls.isMarkdownFile(requireNonNull(link.url()))) {
                findings.add(link, "{} answers with HTML.", link.address());
              }
            });
  }
}
