package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class Placeholder extends Rule<Listing> {
  /** From the specification's own template, and from what site builders put into a new site. */
  private static final List<String> PHRASES =
      List.of(
          "Lorem ipsum dolor",
          "Optional description goes here",
          "Optional details go here",
          "Optional link details",
          "[object Object]",
          "Just another WordPress site",
          "This is your first post. Edit or delete it",
          "This is an example page. It");

  /** These count only as the whole of a field, since a page may well be about them. */
  private static final Pattern FIELD =
      Pattern.compile(
          "undefined|TODO|TBD|FIXME|\\{\\{[^{}]*\\}\\}|\\$\\{[^{}]*\\}|%[A-Z_]{3,}%|Link"
              + " title|Section name|(?i:no description(?: available| provided)?\\.?|description"
              + " (?:goes )?here)");

  private static final Pattern HOST =
      Pattern.compile(
          "(?:www\\.)?(?:example\\.(?:com|org|net)|your-?(?:domain|site|website|company)\\.com|link_url|undefined)");
  private static final int LONGEST_FIELD = 60;

  Placeholder() {
    super(
        About.advice(
            "placeholder",
            Severity.WARNING,
            "Placeholder text was left in",
            "An agent takes it for a fact about the site.",
            "Replace it with real words, or remove it. If a tool writes the file, fill in the"
                + " setting or delete the sample page."));
  }

  @Override
  public void check(Listing file, Findings findings) {
    Document document = file.document();
    Source source = file.source();
    for (Span line : Shapes.linesWith(document, PHRASES)) {
      String text = source.text(line);
      PHRASES.stream()
          .filter(text::contains)
          .findFirst()
          .ifPresent(
              phrase ->
                  findings.add(
                      Span.at(line.start() + text.indexOf(phrase)),
                      "{} is a template's text.",
                      phrase));
    }
    Matcher field = FIELD.matcher("");
    for (Block block : document.blocks()) {
      if (block.text().length() < LONGEST_FIELD && field.reset(block.text()).matches()) {
        findings.add(block.span(), "{} was never filled in.", block.text());
      }
    }
    for (Item item : document.items()) {
      Link link = item.link();
      if (item.isEntry() && link != null) {
        String notes =
            item.after().length() < LONGEST_FIELD && item.after().length() > 1
                ? source.text(item.after()).substring(1).strip()
                : "";
        if (!notes.isEmpty() && field.reset(notes).matches()) {
          findings.add(item.after(), "The description {} was never filled in.", notes);
        } else if (isStandIn(file, link)) {
          findings.add(link, "{} is a stand-in for a real address.", link.destination());
        }
      }
    }
  }

  /** In a draft without a URL, example.com is as good a site as any. */
  private static boolean isStandIn(Listing file, Link link) {
    String destination = link.destination();
    return destination.contains("{{")
        || destination.contains("${")
        || destination.startsWith("undefined/")
        || (link.url() != null
            && file.document().hasUrl()
            && !Urls.sameSite(link.url(), file.document().url())
            && HOST.matcher(link.url().host()).matches());
  }
}
