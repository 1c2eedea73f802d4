package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Addresses;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class ItemWithoutLink extends Rule<LlmsFile> {
  private static final Pattern ADDRESS =
      Pattern.compile("(?:[^:]{1,80}+:[*_]*+\\s++)?(https?://\\S++)");

  ItemWithoutLink() {
    super(
        About.spec(
                "item-without-link",
                Severity.WARNING,
                "A list item has no link",
                "In a section, each item is a link. Parsers drop other items, or fail on them.",
                "Give it the form \"- [Name](https://…): notes\", or move it above the first H2.")
            .many("{} list items have no link"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    BitSet withEntries = Shapes.sectionsWithEntries(document);
    for (Item item : document.items()) {
      if (!item.isEntry()
          && !item.isNote()
          && document.isH2(item.section())
          && withEntries.get(item.section())
          && !offersTemplate(document, item)) {
        findings.add(
            item.span(),
            "{} has no link of the form [name](url).",
            Shapes.firstLine(file.source(), item.span()));
      }
    }
  }

  /** Whether the item is a URL template, perhaps with a label. A template cannot be a link. */
  private static boolean offersTemplate(Document document, Item item) {
    Matcher address = document.source().match(ADDRESS, item.lead());
    return address.lookingAt() && Addresses.isTemplate(address.group(1));
  }
}
