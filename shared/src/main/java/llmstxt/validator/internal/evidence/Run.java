package llmstxt.validator.internal.evidence;

import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Trial;

/**
 * What came of the owner's request to run one tool or agent.
 *
 * @param sent "" if nothing was sent
 * @param detail what came back, or why it was left alone
 */
public record Run(Result result, String sent, String detail) {
  /** How it ended. */
  public enum Result {
    ANSWERED,
    FAILED,
    /** It was not run, or the result is inconclusive. */
    LEFT_ALONE
  }

  public Run {
    sent = Texts.clean(sent);
    detail = Texts.clean(detail);
  }

  public static Run leftAlone(String why) {
    return new Run(Result.LEFT_ALONE, "", why);
  }

  public Trial report(String name) {
    return new Trial(
        Texts.clean(name, Limits.QUOTE_LENGTH),
        Texts.id(result),
        sent.isEmpty() ? null : sent,
        detail);
  }
}
