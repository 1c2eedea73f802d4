package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class NotesWithoutColon extends Rule<Listing> {
  /** A dash that is soon closed by another sets off an aside, and a link after one is no note. */
  private static final Pattern SEPARATOR =
      Pattern.compile(
          "\\s*+(?:[:：]|(?:\\||([-–—]{1,2}+)(?=\\s)(?![^.!?]{1,200}?\\s\\1\\s++\\p{Ll}))(?!\\s*+\\[))"
              + "(?<gap>\\h*+)(?=(?<lineEnd>\\R)?)");

  NotesWithoutColon() {
    super(
        About.spec(
                "notes-without-colon",
                Severity.WARNING,
                "A description does not follow a colon",
                "The specification puts a colon between a link and its notes. Parsers that expect"
                    + " it lose the notes.",
                "Put \": \" straight after the link's closing parenthesis.")
            .many("{} descriptions do not follow a colon"));
  }

  @Override
  public void check(Listing file, Findings findings) {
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
          && document.hasWords(after)) {
        Occurrence found =
            findings
                .add(after, "No colon stands directly after the link {}.", link.name())
                .at(link.address());
        // Without a separator, the link may be the subject of a sentence.
        Matcher separator = file.source().match(SEPARATOR, after);
        if (separator.lookingAt()) {
          found.fix(
              separator.group("lineEnd") == null
                  ? new Edit(new Span(after.start(), separator.end()), ": ")
                  : new Edit(new Span(after.start(), separator.start("gap")), ":"));
        }
      }
    }
  }
}
