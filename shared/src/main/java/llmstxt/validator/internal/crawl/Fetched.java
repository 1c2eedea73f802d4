package llmstxt.validator.internal.crawl;

import java.util.function.Function;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.page.Bodies;
import llmstxt.validator.internal.page.Page;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Step;
import org.jspecify.annotations.Nullable;

/**
 * One row of the crawl's table: an answer, and what its body is.
 *
 * @param answer with its body and all its headers only where the {@link Purpose} keeps them
 * @param obstacle null for a success that is not a bot challenge or a login page
 * @param meansNo whether, for the purpose of the request, the obstacle shows that nothing is there
 * @param summary null if no answer came
 * @param page the whole page, only where the purpose keeps it
 */
public record Fetched(
    Answer answer,
    @Nullable Obstacle obstacle,
    boolean meansNo,
    @Nullable PageSummary summary,
    @Nullable Page page) {
  static Fetched of(Answer answer, @Nullable PageSummary summary, @Nullable Page page) {
    Obstacle obstacle = ObstacleClassifier.of(answer, summary);
    return new Fetched(
        answer,
        obstacle,
        obstacle != null && obstacle.nature() == Obstacle.Nature.CERTAIN,
        summary,
        page);
  }

  Fetched meaningNo(boolean isNo) {
    return new Fetched(answer, obstacle, isNo, summary, page);
  }

  public Outcome<Answer.Served> outcome() {
    return obstacle == null
        ? Outcome.yes((Answer.Served) answer)
        : meansNo ? Outcome.no(obstacle) : Outcome.unknown(obstacle);
  }

  /** The summary, if the answer is an HTML page; else null. */
  public @Nullable PageSummary html() {
    return summary != null && summary.isHtml() ? summary : null;
  }

  /** The outcome of a request for an HTML page. */
  public Outcome<PageSummary> asHtml() {
    return outcome()
        .then(
            served ->
                summary != null && summary.isHtml()
                    ? Outcome.yes(summary)
                    : Outcome.no(served.asked(), "is not an HTML page"));
  }

  public boolean has(PageSummary.Sign sign) {
    return summary != null && summary.has(sign);
  }

  /** The HTTP status, or 0 if no answer came. */
  public int status() {
    return answer instanceof Answer.Served served ? served.status() : 0;
  }

  /** Whether it may be truncated JSON, which would fail to parse. */
  public boolean isCutJson() {
    return answer instanceof Answer.Served served
        && served.truncated()
        && (served.body().length == 0 || Bodies.start(served.body()).startsWith("{"));
  }

  /**
   * The request as a step in the report. {@code note} says what the answer was taken for, or is "".
   */
  public Step step(String method, String note) {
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

  /** The same for a GET. A success that is not what was wanted is noted with its reason. */
  public Step step(Outcome<?> outcome, String whenFound) {
    Function<Obstacle, String> note = why -> status() / 100 == 2 ? why.reason().id() : "";
    return step("GET", outcome.match(found -> whenFound, note, note));
  }
}
