package llmstxt.validator.internal.store;

import java.time.Instant;
import llmstxt.validator.LinkMode;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.judge.Judge;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Report;
import org.jspecify.annotations.Nullable;

/**
 * What one check saw, and when.
 *
 * @param report the id of its kept report, if it has one
 */
public record Check(Evidence evidence, Instant time, @Nullable String report) {
  public Report judge(View view, LinkMode links, boolean cached) {
    return new Judge(view).report(evidence, time, cached).with(null, report, Texts.id(links), null);
  }
}
