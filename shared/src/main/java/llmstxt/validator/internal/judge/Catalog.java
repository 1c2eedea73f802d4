package llmstxt.validator.internal.judge;

import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.layers.a2a.rules.A2aRules;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.rules.file.FileRules;
import llmstxt.validator.internal.layers.llmstxt.rules.links.LinkRules;
import llmstxt.validator.internal.layers.llmstxt.rules.structure.StructureRules;
import llmstxt.validator.internal.layers.webmcp.rules.WebMcpRules;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.LlmsTxt;

/** Every rule. */
public final class Catalog {
  /**
   * Raise it when the same evidence could give another report, so that cached ones are passed over.
   */
  public static final int VERSION = 1;

  static final List<Rule<Listing>> LISTING =
      Stream.of(FileRules.SERVING, StructureRules.ALL, LinkRules.ALL)
          .flatMap(List::stream)
          .toList();
  static final List<Rule<List<LlmsTxt.Index>>> NESTED = List.of(new NestedIndexPoor());

  private Catalog() {}

  public static List<About> all() {
    return Stream.<List<? extends Rule<?>>>of(
            FileRules.MISSING, LISTING, NESTED, WebMcpRules.ALL, A2aRules.ALL)
        .flatMap(List::stream)
        .map(Rule::about)
        .toList();
  }
}
