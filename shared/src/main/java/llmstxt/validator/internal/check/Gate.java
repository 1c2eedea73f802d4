package llmstxt.validator.internal.check;

import java.util.Set;
import java.util.function.Predicate;
import llmstxt.validator.report.Basis;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

/**
 * What a check must show in order to pass.
 *
 * @param layers each must be present, and free of the findings that {@code failOn} names
 * @param isKnown says which fingerprints the baseline already holds
 */
public record Gate(int minScore, FailOn failOn, Set<Layer> layers, Predicate<String> isKnown) {
  /** The llms.txt is present, and has no error. */
  public static final Gate DEFAULT =
      new Gate(0, FailOn.ERROR, Set.of(Layer.LLMS_TXT), fingerprint -> false);

  /** The mildest finding that fails a check. */
  public enum FailOn {
    SPEC,
    ERROR,
    WARNING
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
