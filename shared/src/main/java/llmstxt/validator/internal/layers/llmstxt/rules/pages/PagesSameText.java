package llmstxt.validator.internal.layers.llmstxt.rules.pages;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import llmstxt.validator.internal.evidence.Comparison;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class PagesSameText extends Rule<ListedPages> {
  /** Two may be one page under two names, such as a version and "latest". */
  private static final int FEWEST = 3;

  PagesSameText() {
    super(
        About.advice(
                "pages-same-text",
                Severity.WARNING,
                "A page holds the same text as many others",
                "Below their titles these pages say the same, so an agent learns nothing of what"
                    + " each link promises. It is an error if most of the pages do.",
                "Publish each page's own text, or take the pages that have none out of the file.")
            .many("{} pages hold the same text as others"));
  }

  @Override
  public void check(ListedPages site, Findings findings) {
    Map<String, List<ListedPages.Entry>> byText = new LinkedHashMap<>();
    site.forEach(
        (entry, page) ->
            byText.computeIfAbsent(page.digest(), text -> new ArrayList<>()).add(entry));
    int all = byText.values().stream().mapToInt(List::size).sum();
    byText.remove("");
    byText.values().removeIf(same -> same.size() < FEWEST);
    boolean areMost = byText.values().stream().mapToInt(List::size).sum() * 2 > all;
    for (List<ListedPages.Entry> same : byText.values()) {
      for (ListedPages.Entry entry : same) {
        // Where the HTML pages differ, the Markdown's loss is the finding.
        Comparison both = requireNonNull(entry.page()).compared();
        if (both == null || !(MarkdownLoss.isLoss(both) || site.holdsOtherPage(both))) {
          entry
              .add(
                  findings,
                  entry.ok().url(),
                  "{} has the same text as {}.",
                  entry.ok().url(),
                  same.get(entry.equals(same.get(0)) ? 1 : 0).ok().url())
              .rated(areMost ? Severity.ERROR : Severity.WARNING);
        }
      }
    }
  }
}
