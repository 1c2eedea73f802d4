package llmstxt.validator.internal.layers.llmstxt.rules.links;

import llmstxt.validator.internal.document.Addresses;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkSuffixAfterFragment extends Rule<LlmsFile> {
  LinkSuffixAfterFragment() {
    super(
        About.advice(
            "link-suffix-after-fragment",
            Severity.WARNING,
            "The \".md\" comes after the \"#\"",
            "The part after \"#\" is never sent to the server, so the agent gets the HTML page and"
                + " not its Markdown version.",
            "Add the suffix to the path, before the \"#\"."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    SharedCauses causes = new SharedCauses(file);
    for (Link link : file.document().links()) {
      if (Addresses.withSuffixBeforeFragment(link) != null) {
        causes.explain(
            link,
            findings.add(link, "In {}, the suffix is part of the fragment.", link.destination()));
      }
    }
  }
}
