package llmstxt.validator.internal.layers.llmstxt.rules.pages;

import llmstxt.validator.internal.evidence.Comparison;
import llmstxt.validator.internal.evidence.ListedPage;
import llmstxt.validator.internal.evidence.PageSize;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

final class LinkLarge extends Rule<ListedPages> {
  LinkLarge() {
    super(
        About.advice(
                "link-large",
                Severity.WARNING,
                "A page is cut off in an agent's first read",
                "Claude Code's fetch tool hands on 100,000 characters in its first call, and most"
                    + " others less. It is a tip if no text is cut off, if the page is another"
                    + " site's, or if the file links to its other form.",
                "Split the page.")
            .many("{} pages are cut off in an agent's first read"));
  }

  @Override
  public void check(ListedPages site, Findings findings) {
    for (ListedPages.Entry entry : site.entries()) {
      ListedPage page = entry.page();
      Comparison both = page == null ? null : page.compared();
      HttpUrl url = entry.ok().url();
      // An agent that asks for Markdown at the page's own address never sees the HTML.
      boolean negotiates = both != null && both.markdown().equals(both.page());
      PageSize size =
          both != null && negotiates
              ? both.markdownSize()
              : page != null ? page.size() : entry.ok().content().size();
      if (size != null && !url.encodedPath().endsWith(".xml")) {
        add(findings, entry, url, size)
            .rated(page != null && size.percentPastCut() > 0 ? Severity.WARNING : Severity.INFO);
      } else if (both != null && both.markdownSize() != null) {
        add(findings, entry, both.markdown(), both.markdownSize()).rated(Severity.INFO);
      }
    }
  }

  private static Occurrence add(
      Findings findings, ListedPages.Entry entry, HttpUrl url, PageSize size) {
    Occurrence.Cause cause = cause(size.bulk());
    return entry
        .add(
            findings,
            url,
            "{} gives at least {} characters{}. A first read {}.",
            url,
            size.characters() / 1000 * 1000,
            cause == null
                ? Message.of("")
                : Message.of(", {}% of them {}", size.percent(), Message.of(Texts.id(size.bulk()))),
            size.percentPastCut() == 0
                ? Message.of("holds all of its text")
                : Message.of("misses {}% of its text", size.percentPastCut()))
        .because(cause)
        .weighing(size.percentPastCut() / 100.0);
  }

  private static Occurrence.@Nullable Cause cause(PageSize.Part bulk) {
    return switch (bulk) {
      case TEXT -> null;
      case PICTURES ->
          new Occurrence.Cause(
              "pictures",
              "Pictures are embedded in the text as data.",
              "Save the pictures as files, and link to them.");
      case MARKUP ->
          new Occurrence.Cause(
              "markup",
              "The Markdown is full of HTML tags and styles.",
              "Have the export turn HTML into Markdown, and leave out styles and scripts.");
      case TABLES ->
          new Occurrence.Cause(
              "tables",
              "Tables take the room.",
              "Put the prose first, and move long tables to pages or files of their own.");
      case NAVIGATION ->
          new Occurrence.Cause(
              "navigation",
              "The site's navigation takes the room.",
              "Link to a Markdown version of the page, or put the content before the menus in its"
                  + " HTML.");
    };
  }
}
