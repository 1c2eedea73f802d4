package llmstxt.validator.internal.layers.llmstxt.rules.pages;

import java.util.List;
import llmstxt.validator.internal.rules.Rule;

/** The rules of this package. Each reads the main file with all its nested indexes. */
public final class PageRules {
  public static final List<Rule<ListedPages>> ALL =
      List.of(
          MarkdownLoss.MOST,
          MarkdownLoss.SOME,
          new MarkdownOtherPage(),
          new PagesSameText(),
          new MarkdownLeftover(),
          new MarkdownFenceUnclosed(),
          new LinkLarge(),
          PageLink.DEAD,
          PageLink.OUTSIDE,
          PageLink.FRAGMENT,
          new MarkdownMisplaced(),
          new MarkdownCatchAll(),
          new PagesDoNotPointBack());

  private PageRules() {}
}
