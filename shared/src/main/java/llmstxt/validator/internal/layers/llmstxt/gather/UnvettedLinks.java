package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.Optional;
import llmstxt.validator.internal.answer.NotFound;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.text.Message;
import okhttp3.Headers;

/**
 * Links to a host that only the proxy can look up. It may be a private one, so nothing of its
 * answer leaves this class but the verdict and an error's status.
 */
final class UnvettedLinks {
  private UnvettedLinks() {}

  /** Asks again if the reading stopped at such a host. Nothing, if that gives no verdict either. */
  static Optional<LinkJudge.Result> ask(
      Fetcher fetcher, AnswerJudge answers, Request request, Lead lead, Reading first) {
    if (!(first.answer() instanceof Answer.Failed stop && stop.failure() == Failure.PROXY_ONLY)) {
      return Optional.empty();
    }
    Reading secret = Reading.ofLink(fetcher, request.at(stop.url()).forVerdictOnly());
    if (secret.status() / 100 == 2) {
      // A success may still be a login or a challenge.
      return secret.asTarget() instanceof Outcome.Yes
          ? Optional.of(new LinkJudge.Result(ofSuccess(stop, secret), first))
          : Optional.empty();
    }
    Reading bare =
        new Reading(
            secret.answer() instanceof Answer.Failed failed
                ? new Answer.Failed(stop.asked(), stop.url(), failed.failure())
                : new Answer.Served(
                    stop.asked(),
                    stop.url(),
                    false,
                    secret.status(),
                    Headers.of(),
                    new byte[0],
                    false),
            null);
    return Optional.of(new LinkJudge.Result(answers.judge(request, lead, bare), bare));
  }

  private static Verdict ofSuccess(Answer.Failed stop, Reading secret) {
    return secret.page() != null
            && secret.page().saysNotFound()
            && !NotFound.isSubjectOf(stop.asked())
        ? new Verdict.Broken(
            Verdict.Fault.SOFT_404, Message.of("gives a page that says that it was not found"))
        : new Verdict.Ok(stop.url(), false, Content.of(Content.Kind.UNREAD, 0, false));
  }
}
