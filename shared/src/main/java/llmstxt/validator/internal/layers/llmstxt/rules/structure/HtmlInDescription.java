package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class HtmlInDescription extends Rule<LlmsFile> {
  private static final String TAGS =
      "(?:p|div|span|a|b|i|u|em|strong|h[1-6]|[uo]l|li|br|img|code|su[bp]|font|table|t[rdh]|blockquote|figure|iframe)";

  /** Matches closing tags and tags with attributes, so that "the <table> element" is not markup. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?:<|&lt;)(?:/"
              + TAGS
              + "(?:>|&gt;)|br ?/?>|"
              + TAGS
              + " [a-z-]++=[\"']|!-- wp:)|^:?\\h*+<(?:p|div)>(?=\\S)");

  HtmlInDescription() {
    super(
        About.advice(
                "html-in-description",
                Severity.WARNING,
                "A description has HTML tags in it",
                "An agent reads the file as it is, so the tags take up room and hide the words.",
                "Keep the words alone. If a tool copies them from the pages, have it strip the"
                    + " tags.")
            .many("{} descriptions have HTML tags in them"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    String text = file.source().text();
    if (text.indexOf('<') < 0 && !text.contains("&lt;")) {
      return;
    }
    Matcher markup = MARKUP.matcher(text);
    Stream.concat(
            Stream.ofNullable(document.summary()).map(Block::span),
            document.entries().stream().map(Item::after))
        .forEach(
            notes -> {
              markup.region(notes.start(), notes.end());
              while (markup.find()) {
                if (!isExempt(document, markup) && !text.startsWith("\\", markup.start() - 1)) {
                  findings.add(
                      notes,
                      "{} has HTML in it.",
                      file.source().text(notes).replaceFirst("^[:>]", ""));
                  break;
                }
              }
            });
  }

  /** HTML in code or in a comment is fine, except WordPress's block comments, which were pasted. */
  private static boolean isExempt(Document document, Matcher markup) {
    int last = markup.end() - 1;
    return markup.group().endsWith("wp:") ? document.isCode(last) : document.isCodeOrComment(last);
  }
}
