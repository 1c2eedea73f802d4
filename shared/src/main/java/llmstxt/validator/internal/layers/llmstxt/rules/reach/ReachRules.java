package llmstxt.validator.internal.layers.llmstxt.rules.reach;

import java.util.List;
import java.util.Optional;
import llmstxt.validator.internal.layers.llmstxt.evidence.Coverage;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.Rule;

/** The rules of this package. Each reads the main file with all its nested indexes. */
public final class ReachRules {
  public static final List<Rule<LlmsFile>> ALL =
      List.of(new PartLeftOut(), new PageUnlisted(), new IndexUnlinked());

  private ReachRules() {}

  /** Empty unless the site's pages and all of the file's links are known, and it has any. */
  static Optional<Coverage> coverage(LlmsFile top) {
    return Optional.ofNullable(top.around().coverage())
        .filter(
            coverage ->
                coverage.source() != Coverage.Source.LINKS
                    && !top.hasUnreadLinks()
                    && !top.document().targets().isEmpty());
  }
}
