package llmstxt.validator.internal.layers.llmstxt.rules;

import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.layers.llmstxt.rules.file.FileRules;
import llmstxt.validator.internal.layers.llmstxt.rules.links.LinkRules;
import llmstxt.validator.internal.layers.llmstxt.rules.structure.StructureRules;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.LlmsTxt;

/** The layer's rules, by what each reads. */
public final class LlmsTxtRules {
  /** Why there is no file to read. */
  public static final List<Rule<LlmsTxtEvidence>> MISSING = FileRules.MISSING;

  /** How the file was looked for. */
  public static final List<Rule<LlmsTxtEvidence>> SEARCH = FileRules.SEARCH;

  /** One file, and where its links lead. */
  public static final List<Rule<Listing>> LISTING =
      Stream.of(FileRules.SERVING, StructureRules.ALL, LinkRules.ALL)
          .flatMap(List::stream)
          .toList();

  /** The judgements of the indexes that a file links to. */
  public static final List<Rule<List<LlmsTxt.Index>>> NESTED = List.of(new NestedIndexPoor());

  private LlmsTxtRules() {}

  public static List<Rule<?>> all() {
    return Stream.<List<? extends Rule<?>>>of(MISSING, SEARCH, LISTING, NESTED)
        .<Rule<?>>flatMap(List::stream)
        .toList();
  }
}
