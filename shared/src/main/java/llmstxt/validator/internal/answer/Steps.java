package llmstxt.validator.internal.answer;

import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Step;

/** Writes a request and its answer down as evidence. */
public final class Steps {
  private Steps() {}

  public static Step of(Answer answer) {
    return of("GET", answer, "");
  }

  /** {@code note} adds what the answer was taken for, in our own words. */
  public static Step of(String method, Answer answer, String note) {
    String outcome =
        answer instanceof Answer.Served served
            ? (served.status() + " " + Texts.clean(served.type().essence(), 40)).strip()
            : "It " + ((Answer.Failed) answer).failure().phrase();
    String via =
        answer.wasRedirected()
            ? ", after a redirect to " + Texts.clean(answer.url().toString())
            : "";
    return new Step(
        method + " " + Texts.clean(answer.asked().toString()),
        outcome + via + (note.isEmpty() ? "" : ": " + note));
  }
}
