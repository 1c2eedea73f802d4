package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkNotFirst extends Rule<LlmsFile> {
  private static final Pattern LABEL = Pattern.compile("([^:\\n\\r]{1,200}?):([*_]*+)\\s++");

  LinkNotFirst() {
    super(
        About.spec(
                "link-not-first",
                Severity.WARNING,
                "An item does not start with its link",
                "The specification puts the link first and the notes after it. Parsers that expect"
                    + " this miss the link.",
                "Write it as \"- [Name](https://…): notes\".")
            .many("{} items do not start with their link"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Source source = file.source();
    for (Item item : file.document().items()) {
      Link link = item.link();
      if (item.isEntry()
          && item.before().length() > 0
          && link != null
          && link.isNamed()
          && !source.text(item.before()).matches("[*_]*")
          && file.document().isH2(item.section())) {
        Occurrence found =
            findings
                .add(item.lead(), "{} comes before the link.", source.text(item.before()))
                .at(link.address());
        Matcher label = LABEL.matcher(source.text(item.before()));
        // With a full stop after the link, the label is the start of a sentence.
        if (label.matches() && source.text(item.after()).isBlank()) {
          String linkText = source.text().substring(item.before().end(), item.after().start());
          found.fix(new Edit(item.lead(), linkText + ": " + label.group(1) + label.group(2)));
        }
      }
    }
  }
}
