package llmstxt.validator.internal.layers.llmstxt.rules.links;

import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.Rule;

/** The rules of this package. */
public final class LinkRules {
  public static final List<Rule<LlmsFile>> ALL =
      Stream.concat(
              Stream.concat(DeadLink.ALL.stream(), FlawedLink.ALL.stream()),
              Stream.<Rule<LlmsFile>>of(
                  new LinkLocal(),
                  new LinkStaging(),
                  new LinkSchemeMissing(),
                  new LinkHashRoute(),
                  new LinkSuffixAfterFragment(),
                  new LinkNotMarkdown(),
                  new LinkNeedsJavaScript(),
                  new LinkInsecure(),
                  new LinkMoved(),
                  new LinkUnverified(),
                  new LinkUnresolved(),
                  new LinkOtherBase(),
                  new LinkLarge(),
                  new MarkdownUnlinked(),
                  new MarkdownMissing(),
                  new SitemapSectionLeftOut(),
                  new PagesDoNotPointBack()))
          .toList();

  private LinkRules() {}
}
