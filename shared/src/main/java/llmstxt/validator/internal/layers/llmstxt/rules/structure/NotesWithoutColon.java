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
import llmstxt.validator.internal.rules.Example;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class NotesWithoutColon extends Rule<Listing> {
  private static final Pattern SEPARATOR =
      Pattern.compile("\\h*+(?:[:：|]|[-–—]{1,2}(?=\\s))\\h*+|\\h++(?=[\\p{Lu}\\p{Lo}(])");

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
  public Example example() {
    return Example.ofLinks(
        "- [Guide](/guide.md) - How to read a table", "- [Guide](/guide.md): How to read a table");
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
        // After a lower-case word, the link may be the subject of a sentence.
        Matcher separator = SEPARATOR.matcher(text).region(after.start(), after.end());
        if (separator.lookingAt()) {
          found.fix(new Edit(new Span(after.start(), separator.end()), ": "));
        }
      }
    }
  }
}
