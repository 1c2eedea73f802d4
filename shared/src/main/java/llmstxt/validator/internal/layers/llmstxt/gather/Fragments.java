package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.List;
import java.util.function.Function;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Anchors;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.limits.Limits;

/** Looks in the site's own pages for the parts that links name after "#". */
final class Fragments {
  private final Fetcher fetcher;
  private final Scope scope;

  Fragments(Fetcher fetcher, Scope scope) {
    this.fetcher = fetcher;
    this.scope = scope;
  }

  /** The verdict, with the fragments that name nothing. */
  Verdict.Ok check(Verdict.Ok ok, Request request, Answer.Served answer, Lead lead) {
    Content.Kind kind = ok.content().kind();
    // A redirect to another page may carry a fragment of its own, which then takes over.
    if (lead.fragments().isEmpty()
        || (kind != Content.Kind.HTML && kind != Content.Kind.MARKDOWN)
        || !scope.isOwn(answer.url())
        || !Urls.slug(answer.url()).equals(Urls.slug(answer.asked()))) {
      return ok;
    }
    Function<Answer.Served, Outcome<List<String>>> search =
        text -> Anchors.missing(text, kind == Content.Kind.HTML, lead.fragments());
    Outcome<List<String>> missing = search.apply(answer);
    if (missing instanceof Outcome.Unknown && answer.truncated()) {
      missing = inWholePage(request.at(answer.url()), search);
    }
    return new Verdict.Ok(ok.url(), ok.moved(), ok.content().withMissing(missing));
  }

  /** One at a time, since each may take megabytes. */
  private synchronized Outcome<List<String>> inWholePage(
      Request request, Function<Answer.Served, Outcome<List<String>>> search) {
    return new Reading(fetcher.fetch(request.upTo(Limits.FILE_BYTES)), null)
        .asTarget()
        .match(search, Outcome::unknown, Outcome::unknown);
  }
}
