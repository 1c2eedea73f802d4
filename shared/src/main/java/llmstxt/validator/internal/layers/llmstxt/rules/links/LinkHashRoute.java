package llmstxt.validator.internal.layers.llmstxt.rules.links;

import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkHashRoute extends Rule<LlmsFile> {
  LinkHashRoute() {
    super(
        About.advice(
            "link-hash-route",
            Severity.WARNING,
            "A link names its page after the \"#\"",
            "The part after \"#\" is never sent to the server. Without JavaScript, all such links"
                + " give the same page.",
            "Link to the Markdown files that the app loads, or give each page a real path."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    for (Link link : file.document().links()) {
      String fragment = link.fragment();
      if (link.url() != null
          && (fragment.startsWith("#/") || fragment.startsWith("#!"))
          && fragment.length() > 2
          && (!file.document().hasUrl() || Urls.sameSite(link.url(), file.document().url()))) {
        findings.add(link, "An agent that follows {} gets {}.", link.destination(), link.address());
      }
    }
  }
}
