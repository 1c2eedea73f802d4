package llmstxt.validator.internal.layers.llmstxt.rules;

import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.layers.llmstxt.rules.file.FileRules;
import llmstxt.validator.internal.layers.llmstxt.rules.links.LinkRules;
import llmstxt.validator.internal.layers.llmstxt.rules.structure.StructureRules;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.report.LlmsTxt;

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

  /** The results for the nested indexes that a file links to. */
  public static final List<Rule<List<NestedIndex>>> NESTED = List.of(new NestedIndexPoor());

  /** A nested index's result, and the link that leads to it. */
  public record NestedIndex(Link link, LlmsTxt.Index judged) {}

  private LlmsTxtRules() {}

  /** Runs the rules on one file and its links. Findings that another one causes are left out. */
  public static List<RuleResult> judge(LlmsFile file) {
    return RootCauses.first(file, listing -> RuleResult.of(LISTING, listing));
  }

  public static List<Rule<?>> all() {
    return Stream.<List<? extends Rule<?>>>of(MISSING, SEARCH, LISTING, NESTED)
        .<Rule<?>>flatMap(List::stream)
        .toList();
  }
}
