package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.List;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * The links to the same site in the listed pages' own text.
 *
 * @param total how many different addresses they lead to
 * @param checked how many of those have a verdict
 * @param unanswered why a link that was chosen has none yet; one obstacle for each reason
 */
public record InnerLinks(int total, int checked, List<Fault> faults, List<Obstacle> unanswered) {
  public static final InnerLinks NONE = new InnerLinks(0, 0, List.of(), List.of());

  /** What is wrong with a link. */
  public enum Kind {
    DEAD,
    FRAGMENT_MISSING,
    /** It leads outside the folder of an offline check, and works with a correction. */
    OUTSIDE
  }

  /**
   * One link.
   *
   * @param listed the link of the llms.txt that leads to its page
   * @param page the address from which it was read
   * @param written its target as the page has it
   * @param seen completes a sentence whose subject is the target
   * @param corrected an address that was seen to work, once the mistake was corrected
   */
  public record Fault(
      Kind kind,
      HttpUrl listed,
      HttpUrl page,
      int line,
      String written,
      HttpUrl target,
      Message seen,
      Correction.@Nullable Mistake mistake,
      @Nullable HttpUrl corrected) {
    public Fault correctedTo(HttpUrl working, Correction.Mistake how) {
      return new Fault(kind, listed, page, line, written, target, seen, how, working);
    }
  }
}
