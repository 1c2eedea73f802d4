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
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.WordList;
import llmstxt.validator.report.Severity;

final class Placeholder extends Rule<LlmsFile> {
  private static final List<String> PHRASES = WordList.lines("placeholder-phrases");

  /** A template's variable, or a stock word, as the whole of a field. */
  private static final Pattern FIELD =
      Pattern.compile(
          "(?<variable>\\{\\{[^{}]*\\}\\}|\\$\\{[^{}]*\\}|%[A-Z_]{3,}%)|(?i)"
              + WordList.named("placeholder-fields"));

  /** The domains that RFC 2606 reserves for examples, and names that are no domain at all. */
  private static final Pattern UNUSABLE_HOST =
      Pattern.compile("(?:www\\.)?(?:example\\.(?:com|org|net)|link_url|undefined)");

  private static final Pattern STOCK_HOST = WordList.named("placeholder-hosts");
  private static final int LONGEST_FIELD = 60;

  Placeholder() {
    super(
        About.advice(
            "placeholder",
            Severity.WARNING,
            "Placeholder text was left in",
            "An agent takes it for a fact about the site. An unfilled variable or an example domain"
                + " is a warning. Stock words, such as TODO, may be meant, so they get a tip, which"
                + " costs no points.",
            "Replace it with real words, or remove it. If a tool writes the file, fill in the"
                + " setting or delete the sample page."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    Source source = file.source();
    for (Span line : Shapes.linesWith(document, PHRASES)) {
      String text = source.text(line);
      PHRASES.stream()
          .filter(text::contains)
          .findFirst()
          .ifPresent(
              phrase ->
                  findings
                      .add(
                          Span.at(line.start() + text.indexOf(phrase)),
                          "{} looks like a template's text.",
                          phrase)
                      .guessed(true));
    }
    Matcher field = FIELD.matcher("");
    for (Block block : document.blocks()) {
      if (block.text().length() < LONGEST_FIELD && field.reset(block.text()).matches()) {
        findings
            .add(block.span(), "{} looks like a placeholder.", block.text())
            .guessed(field.group("variable") == null);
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
          findings
              .add(item.after(), "The description {} looks like a placeholder.", notes)
              .guessed(field.group("variable") == null);
        } else if (hasVariable(link) || leadsTo(UNUSABLE_HOST, document, link)) {
          findings.add(link, "{} is a placeholder for a real address.", link.destination());
        } else if (leadsTo(STOCK_HOST, document, link)) {
          findings
              .add(link, "{} looks like a placeholder for a real address.", link.destination())
              .guessed(true);
        }
      }
    }
  }

  private static boolean hasVariable(Link link) {
    String destination = link.destination();
    return destination.contains("{{")
        || destination.contains("${")
        || destination.startsWith("undefined/");
  }

  /** A draft without a URL may be meant for any site, so its links never count. */
  private static boolean leadsTo(Pattern host, Document document, Link link) {
    return link.url() != null
        && document.hasUrl()
        && !Urls.sameSite(link.url(), document.url())
        && host.matcher(link.url().host()).matches();
  }
}
