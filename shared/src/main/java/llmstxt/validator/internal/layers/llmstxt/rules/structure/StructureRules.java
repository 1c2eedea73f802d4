package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.List;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.Rule;

/** The rules of this package. */
public final class StructureRules {
  public static final List<Rule<LlmsFile>> ALL =
      List.of(
          new TitleMissing(),
          new TitleNotFirst(),
          new TitleRepeated(),
          new HeadingWithoutSpace(),
          new LinkMalformed(),
          new LinkEmpty(),
          new LinkOutsideList(),
          new BareUrl(),
          new LinkNotFirst(),
          new NotesWithoutColon(),
          new ItemWithoutLink(),
          new SectionWithoutLinks(),
          new SectionProse(),
          new HeadingInSection(),
          new NoLinks(),
          new SummaryMissing(),
          new SummaryMisplaced(),
          new TitleGeneric(),
          new SectionsMissing(),
          new SectionEmpty(),
          new SectionRepeated(),
          new DescriptionMissing(),
          new HtmlInDescription(),
          new LinkDuplicate(),
          new Placeholder(),
          new CodeFenceUnclosed(),
          new CrawlerDirectives(),
          new ModelOrders());

  private StructureRules() {}
}
