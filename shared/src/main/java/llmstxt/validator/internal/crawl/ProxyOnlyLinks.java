package llmstxt.validator.internal.crawl;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;

/**
 * Links to a host that only the proxy can look up. It may be a private one, so nothing of its
 * answer leaves this class but the verdict and an error's status.
 */
final class ProxyOnlyLinks {
  private ProxyOnlyLinks() {}

  /** Empty if the response is a 2xx login page or bot challenge. */
  static Optional<LinkVerdict> verdict(Crawl crawl, Request request, HttpUrl link) {
    Fetched fetched =
        crawl.send(Purpose.PROXY_ONLY_LINK, request.usedFor(Request.Use.VERDICT_ONLY));
    Obstacle why = fetched.obstacle();
    if (why == null) {
      return Optional.of(
          Soft404.showsError(fetched.answer(), requireNonNull(fetched.summary()))
              ? new LinkVerdict.Broken(
                  LinkVerdict.Fault.SOFT_404,
                  Message.of("gives a page that says that it was not found"))
              : new LinkVerdict.Ok(
                  request.url(), false, Content.of(Content.Kind.UNREAD, 0, false)));
    }
    Message seen =
        fetched.answer() instanceof Answer.Failed failed
            ? Message.of(failed.failure().phrase())
            : Message.of("answers {}", fetched.status());
    return fetched.status() / 100 == 2
        ? Optional.empty()
        : Optional.of(
            LinkVerdict.of(
                new Obstacle(why.reason(), why.nature(), link, seen), fetched.meansNo()));
  }
}
