package llmstxt.validator.internal.rules;

import llmstxt.validator.report.Basis;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

/**
 * What a rule is, for reports and for the rule reference.
 *
 * @param id never changes
 * @param why why it matters to the owner
 */
public record About(
    String id,
    Layer layer,
    Severity severity,
    Basis basis,
    String title,
    String why,
    String remedy) {
  /** A rule that the llms.txt specification backs. */
  public static About spec(String id, Severity severity, String title, String why, String remedy) {
    return new About(id, Layer.LLMS_TXT, severity, Basis.SPEC, title, why, remedy);
  }

  /** A rule about an llms.txt that no specification requires. */
  public static About advice(
      String id, Severity severity, String title, String why, String remedy) {
    return new About(id, Layer.LLMS_TXT, severity, Basis.ADVICE, title, why, remedy);
  }

  public About withRemedy(String other) {
    return new About(id, layer, severity, basis, title, why, other);
  }

  public About in(Layer other) {
    return new About(id, other, severity, basis, title, why, remedy);
  }
}
