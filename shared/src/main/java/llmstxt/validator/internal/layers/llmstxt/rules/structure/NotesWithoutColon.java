package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class NotesWithoutColon extends Rule<LlmsFile> {
  /**
   * A separator that a colon can replace. Not a pair of dashes around an aside, and not a dash or a
   * bar before another link.
   */
  private static final Pattern SEPARATOR =
      Pattern.compile(
          "\\s*+(?:[:：]|(?:\\||([-–—]{1,2}+)(?=\\s)(?![^.!?]{1,200}?\\s\\1\\s++\\p{Ll}))(?!\\s*+\\[))"
              + "(?<gap>\\h*+)(?=(?<lineEnd>\\R)?)");

  NotesWithoutColon() {
    super(
        About.spec(
                "notes-without-colon",
                Severity.WARNING,
                "A link lacks the colon before its description",
                "The specification puts a colon between a link and its notes. Parsers that expect"
                    + " it lose the notes.",
                "Put \": \" straight after the link's closing parenthesis.")
            .many("{} links lack the colon before their description"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    String text = file.source().text();
    for (Item item : document.items()) {
      Link link = item.link();
      Span after = item.after();
      if (item.isEntry()
          && link != null
          && link.isNamed()
          && item.before().length() == 0
          && document.isH2(item.section())
          && !text.startsWith(":", after.start())
          && (document.hasWords(after)
              || (item.hasMore() && file.source().text(after).strip().matches("[:：]")))) {
        Occurrence found =
            findings.add(after, advice(file.source().text(after)), link.name()).at(link.address());
        // Without a separator, the link may be the subject of a sentence.
        Matcher separator = file.source().match(SEPARATOR, after);
        if (separator.lookingAt()) {
          found.fix(
              separator.group("lineEnd") == null && separator.end() < after.end()
                  ? new Edit(new Span(after.start(), separator.end()), ": ")
                  : new Edit(new Span(after.start(), separator.start("gap")), ":"));
        }
      }
    }
  }

  private static String advice(String after) {
    if (after.stripLeading().startsWith(":")) {
      return "Remove the space between the link {} and its colon.";
    }
    return after.stripLeading().startsWith("：")
        ? "Replace the full-width colon after the link {} with a plain one."
        : "Put a colon directly after the link {}.";
  }
}
