package llmstxt.validator.internal.layers.llmstxt.rules;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.layers.llmstxt.rules.file.FileRules;
import llmstxt.validator.internal.layers.llmstxt.rules.links.LinkRules;
import llmstxt.validator.internal.layers.llmstxt.rules.pages.ListedPages;
import llmstxt.validator.internal.layers.llmstxt.rules.pages.PageRules;
import llmstxt.validator.internal.layers.llmstxt.rules.reach.ReachRules;
import llmstxt.validator.internal.layers.llmstxt.rules.structure.StructureRules;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.rules.RuleResult;

/** The layer's rules, by what each reads. */
public final class LlmsTxtRules {
  /** Why there is no file to read. */
  public static final List<Rule<LlmsTxtEvidence>> MISSING = FileRules.MISSING;

  /** How the file was looked for. */
  public static final List<Rule<LlmsTxtEvidence>> SEARCH = FileRules.SEARCH;

  /** One file, and where its links lead. */
  private static final List<Rule<LlmsFile>> LISTING =
      Stream.of(FileRules.SERVING, StructureRules.ALL, LinkRules.ALL)
          .flatMap(List::stream)
          .toList();

  private static final List<Rule<List<NestedIndex>>> NESTED = List.of(new NestedIndexPoor());

  /** A nested index, the file that links to it, and its results. */
  record NestedIndex(LlmsFile parent, LlmsFile file, List<RuleResult> results) {}

  private LlmsTxtRules() {}

  /** Runs the rules on one file and its links. Findings that another one causes are left out. */
  public static List<RuleResult> judge(LlmsFile file) {
    return RootCauses.first(file, listing -> RuleResult.of(LISTING, listing));
  }

  /**
   * The results for the whole site: those of the main file, of each nested index, and of the pages
   * that they lead to.
   */
  public static List<RuleResult> ofSite(
      LlmsFile top, List<RuleResult> ofTop, Function<LlmsFile, List<RuleResult>> ofIndex) {
    List<NestedIndex> nested =
        top.withNested()
            .flatMap(
                parent ->
                    parent.around().nestedRead().stream()
                        .map(index -> new NestedIndex(parent, index, ofIndex.apply(index))))
            .toList();
    List<RuleResult> results =
        RuleResult.merge(
            Stream.of(
                    ofTop,
                    nested.stream()
                        .filter(index -> NestedIndexPoor.fault(index).isEmpty())
                        .flatMap(index -> index.results().stream())
                        .toList(),
                    RuleResult.of(NESTED, nested),
                    RuleResult.of(LinkRules.OF_SITE, top),
                    RuleResult.of(ReachRules.ALL, top),
                    RuleResult.of(PageRules.ALL, new ListedPages(top)))
                .flatMap(List::stream));
    SiteWideFaults.rate(results, top);
    return results;
  }

  /** The results for a nested index, placed on its own lines. */
  public static List<RuleResult> judge(LlmsFile index, LlmsFile top) {
    List<RuleResult> results = judge(index.within(top));
    results.forEach(
        result ->
            result
                .occurrences()
                .forEach(found -> found.inIndex(index.document().url(), index.source())));
    return results;
  }

  public static List<Rule<?>> all() {
    return Stream.<List<? extends Rule<?>>>of(
            MISSING, SEARCH, LISTING, NESTED, LinkRules.OF_SITE, PageRules.ALL, ReachRules.ALL)
        .<Rule<?>>flatMap(List::stream)
        .toList();
  }
}
