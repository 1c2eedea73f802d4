package llmstxt.validator.internal.layers.llmstxt.rules.pages;

import java.util.List;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Severity;

final class PagesDoNotPointBack extends Rule<ListedPages> {
  PagesDoNotPointBack() {
    super(
        About.advice(
            "pages-do-not-point-back",
            Severity.INFO,
            "The pages do not point to the llms.txt",
            "An agent that lands on a page may never learn that there is an index. Fetch tools show"
                + " a model the page's text, and neither its <link> elements nor its headers.",
            "Start each page, and its Markdown, with a line that links to the llms.txt. In HTML it"
                + " may be hidden from sight by a style."));
  }

  @Override
  public void check(ListedPages site, Findings findings) {
    List<Content> pages =
        site.entries().stream()
            .filter(entry -> entry.page() != null)
            .map(entry -> entry.ok().content())
            .toList();
    if (!pages.isEmpty()
        && pages.stream().noneMatch(Content::pointsBack)
        && site.top.withNested().noneMatch(LlmsFile::hasUndecidedPage)
        && !site.top.hasUnreadLinks()) {
      findings.add(
          "No link to the llms.txt was found in the text of the {} read.",
          Message.of(Texts.count(pages.size(), "page")));
    }
  }
}
