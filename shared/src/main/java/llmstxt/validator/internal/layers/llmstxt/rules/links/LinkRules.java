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
                  new LinkOtherHost(),
                  new MarkdownUnlinked()))
          .toList();

  /** These concern the file with all its nested indexes. */
  public static final List<Rule<LlmsFile>> OF_SITE = List.of(new MarkdownMissing());

  private LinkRules() {}
}
