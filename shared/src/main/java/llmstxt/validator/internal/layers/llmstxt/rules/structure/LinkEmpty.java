package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkEmpty extends Rule<LlmsFile> {
  LinkEmpty() {
    super(
        About.spec(
                "link-empty",
                Severity.WARNING,
                "A link lacks its address or its name",
                "A link without an address leads nowhere, and one without a name gives an agent"
                    + " nothing to choose by.",
                "Fill in both parts of [name](url), or remove the item.")
            .many("{} links lack their address or their name"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    for (Link link : file.document().links()) {
      if (link.destination().isBlank()) {
        findings.add(link.span(), "{} has no address.", link.name());
      } else if (link.isNamed()
          && link.name().isEmpty()
          && file.source().text(link.span()).matches("(?s)\\[\\s*\\].*")) {
        findings.add(link.span(), "The link to {} has no name.", link.address()).at(link.address());
      }
    }
  }
}
