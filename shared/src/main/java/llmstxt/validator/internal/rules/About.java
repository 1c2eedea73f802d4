package llmstxt.validator.internal.rules;

import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Basis;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

/**
 * What a rule is, for reports and for the rule reference.
 *
 * @param id never changes
 * @param why why it matters to the owner
 * @param plural the title for several occurrences, with "{}" for their number
 */
public record About(
    String id,
    Layer layer,
    Severity severity,
    Basis basis,
    String title,
    String why,
    String remedy,
    String plural) {
  /** A rule that the llms.txt specification backs. */
  public static About spec(String id, Severity severity, String title, String why, String remedy) {
    return new About(
        id, Layer.LLMS_TXT, severity, Basis.SPEC, title, why, remedy, title + " ({} times)");
  }

  /** A rule about an llms.txt that no specification requires. */
  public static About advice(
      String id, Severity severity, String title, String why, String remedy) {
    return new About(
        id, Layer.LLMS_TXT, severity, Basis.ADVICE, title, why, remedy, title + " ({} times)");
  }

  public About withRemedy(String other) {
    return new About(id, layer, severity, basis, title, why, other, plural);
  }

  public About many(String other) {
    return new About(id, layer, severity, basis, title, why, remedy, other);
  }

  String headline(int count) {
    return count == 1 ? title : Message.of(plural, count).toString();
  }

  public About in(Layer other) {
    return new About(id, other, severity, basis, title, why, remedy, plural);
  }
}
