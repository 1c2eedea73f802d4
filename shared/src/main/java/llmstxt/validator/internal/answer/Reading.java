package llmstxt.validator.internal.answer;

import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.report.Step;
import org.jspecify.annotations.Nullable;

/**
 * An answer, with its page parsed once. This is where an answer becomes yes, no or unknown.
 *
 * @param page null unless the answer is HTML
 */
public record Reading(Answer answer, @Nullable Page page) {
  private static final Set<Obstacle.Cause> NOTHING_THERE =
      Set.of(Obstacle.Cause.NOT_FOUND, Obstacle.Cause.PAGE_INSTEAD, Obstacle.Cause.NOT_TEXT);

  public static Reading of(Answer answer) {
    return new Reading(answer, answer instanceof Answer.Served served ? Page.of(served) : null);
  }

  /** Fetches a link as a browser would end up: past stubs that only forward. */
  public static Reading ofLink(Fetcher fetcher, Request request) {
    return Forwarding.follow(fetcher, request);
  }

  /** For answers that come in numbers. One that waits for a parser past the deadline is cut off. */
  public static Reading before(Deadline deadline, Answer answer) {
    if (!(answer instanceof Answer.Served served && Bodies.isHtml(served))) {
      return new Reading(answer, null);
    }
    return Page.before(deadline, served)
        .map(page -> new Reading(answer, page))
        .orElseGet(
            () ->
                new Reading(
                    new Answer.Failed(answer.asked(), answer.url(), Failure.CUT_OFF), null));
  }

  /**
   * For an address that the site gave, such as a link. Whatever stops every visitor is a no: a host
   * that does not exist makes a link dead.
   */
  public Outcome<Answer.Served> asTarget() {
    return outcome(obstacle -> obstacle.nature() == Obstacle.Nature.CERTAIN);
  }

  /**
   * For an address at which we look for something, such as /llms.txt. Only the site's own word is a
   * no: a site that cannot be reached may still have the file.
   */
  public Outcome<Answer.Served> asPlace() {
    return outcome(obstacle -> NOTHING_THERE.contains(obstacle.cause()));
  }

  /** For what a page says about its site. */
  public Outcome<Page> asPage() {
    return asPlace()
        .then(
            served ->
                page == null
                    ? Outcome.no(served.asked(), "is not an HTML page")
                    : Outcome.yes(page));
  }

  private Outcome<Answer.Served> outcome(Predicate<Obstacle> meansNo) {
    Obstacle obstacle =
        answer instanceof Answer.Served served
            ? Obstacles.of(served, page)
            : Obstacles.of((Answer.Failed) answer);
    if (obstacle == null) {
      return Outcome.yes((Answer.Served) answer);
    }
    return meansNo.test(obstacle) ? Outcome.no(obstacle) : Outcome.unknown(obstacle);
  }

  /** The HTTP status, or 0 if no answer came. */
  public int status() {
    return answer instanceof Answer.Served served ? served.status() : 0;
  }

  /** The request as evidence. A success that is not what was wanted is noted with its reason. */
  public Step step(Outcome<?> outcome, String whenFound) {
    Function<Obstacle, String> note = why -> status() / 100 == 2 ? why.reason() : "";
    return Steps.of("GET", answer, outcome.match(found -> whenFound, note, note));
  }
}
