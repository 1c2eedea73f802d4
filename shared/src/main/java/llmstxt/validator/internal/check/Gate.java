package llmstxt.validator.internal.check;

import java.util.Set;
import llmstxt.validator.internal.rules.Known;
import llmstxt.validator.report.Basis;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;
import org.jspecify.annotations.Nullable;

/**
 * What a check must show in order to pass.
 *
 * @param layers each must be present, and free of the findings that {@code failOn} names
 * @param minCoverage the percentage of the site's pages that must be reached
 * @param baseline null without one
 */
public record Gate(
    int minScore, int minCoverage, FailOn failOn, Set<Layer> layers, @Nullable Known baseline) {
  /** The llms.txt is present, and has no error. */
  public static final Gate DEFAULT = new Gate(0, 0, FailOn.ERROR, Set.of(Layer.LLMS_TXT), null);

  /** The mildest finding that fails a check. */
  public enum FailOn {
    SPEC,
    ERROR,
    WARNING
  }

  public boolean isKnown(String fingerprint) {
    return baseline != null && baseline.holds().test(fingerprint);
  }

  public boolean failsOn(Finding finding) {
    return layers.contains(finding.layer())
        && switch (failOn) {
          case SPEC -> finding.severity() == Severity.ERROR && finding.basis() == Basis.SPEC;
          case ERROR -> finding.severity() == Severity.ERROR;
          case WARNING -> finding.severity() != Severity.INFO;
        };
  }
}
