package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class DescriptionMissing extends Rule<LlmsFile> {
  DescriptionMissing() {
    super(
        About.advice(
                "description-missing",
                Severity.WARNING,
                "A link has no description",
                "An agent chooses pages by their notes. With only a name to go by, it fetches the"
                    + " wrong ones or all of them.",
                "After each link, add a colon and a few words on what the page answers.")
            .many("{} links have no description"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    boolean hasSections = !Shapes.sectionsWithEntries(document).isEmpty();
    for (Item item : document.items()) {
      Link link = item.link();
      // If the file has sections, links above the first one are prose and need no description.
      if (item.isOffered()
          && link != null
          && (item.section() >= 0 || !hasSections)
          && !document.isDescribed(item)) {
        findings
            .add(
                link.span(),
                "{} has no description.",
                link.name().isEmpty() ? link.destination() : link.name())
            .at(link.address());
      }
    }
  }
}
