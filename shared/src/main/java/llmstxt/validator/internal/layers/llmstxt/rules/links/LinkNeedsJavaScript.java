package llmstxt.validator.internal.layers.llmstxt.rules.links;

import java.util.List;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.MarkdownTrial;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkNeedsJavaScript extends Rule<LlmsFile> {
  LinkNeedsJavaScript() {
    super(
        About.advice(
                "link-needs-javascript",
                Severity.WARNING,
                "A linked page is empty without JavaScript",
                "Most agents do not run scripts, so they see a blank page. It is an error if most"
                    + " of the pages are so.",
                "Render the page on the server, or link to a Markdown version of it.")
            .many("{} linked pages are empty without JavaScript"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    // A site that answers Accept: text/markdown needs no JavaScript for agents.
    List<MarkdownTrial> trials = file.around().markdown();
    if (!trials.stream()
        .allMatch(
            trial ->
                !trial.ways().containsKey(MarkdownTrial.Way.ACCEPT)
                    || trial.rulesOut(MarkdownTrial.Way.ACCEPT))) {
      return;
    }
    file.linksThatAre(LinkVerdict.Ok.class)
        .forEach(
            (link, ok) -> {
              // Another site's app, such as a video or a chat, is not something that the owner can
              // fix.
              boolean isOwn =
                  !file.document().hasUrl() || Urls.sameSite(ok.url(), file.document().url());
              if (ok.content().kind() == Content.Kind.SHELL && isOwn) {
                findings.add(link, "{} has scripts, but no text.", link.address());
              }
            });
  }
}
