package llmstxt.validator.internal.layers.llmstxt.rules.file;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.document.Section;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class FileFullText extends Rule<LlmsFile> {
  /** A file of concatenated pages has several more H1s, or else very many sections. */
  private static final int FURTHER_TITLES = 2;

  private static final int SECTIONS = 20;
  private static final int LARGE = 50_000;

  FileFullText() {
    super(
        About.advice(
            "file-full-text",
            Severity.WARNING,
            "The file holds the pages' text, not a list of them",
            "An llms.txt is an index, from which an agent picks the few pages that it needs. This"
                + " one makes it read them all.",
            "Publish this text as llms-full.txt. In llms.txt, keep the title and the summary, and"
                + " list the pages under H2 headings."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    List<Section> sections = document.sections();
    Set<Integer> withEntries = new HashSet<>();
    document.items().stream()
        .filter(Item::isEntry)
        .forEach(item -> withEntries.add(item.section()));
    int titles = 0;
    int texts = 0;
    Block first = null;
    for (int i = 0; i < sections.size(); i++) {
      Section section = sections.get(i);
      boolean hasText =
          !withEntries.contains(i)
              && section.body().stream()
                  .anyMatch(
                      block ->
                          block.kind() == Block.Kind.PARAGRAPH
                              || block.kind() == Block.Kind.FENCED_CODE);
      boolean headsText =
          !section.isH2()
              && section.body().isEmpty()
              && i + 1 < sections.size()
              && sections.get(i + 1).isH2()
              && !withEntries.contains(i + 1);
      if (hasText || headsText) {
        first = first == null ? section.heading() : first;
        texts++;
        titles += section.isH2() ? 0 : 1;
      }
    }
    boolean isJoined =
        titles >= FURTHER_TITLES || (texts >= SECTIONS && file.source().size() > LARGE);
    // Pages have lists of links too, so in a very large file their titles are sign enough.
    boolean isMostly =
        texts * 3 >= sections.size() * 2
            || (titles >= SECTIONS && file.source().size() > 10 * LARGE);
    if (first != null && isJoined && isMostly && document.isProse()) {
      findings.add(
          first.span(),
          "From here on, {} of {} sections hold text and list no page.",
          texts,
          sections.size());
    }
  }
}
