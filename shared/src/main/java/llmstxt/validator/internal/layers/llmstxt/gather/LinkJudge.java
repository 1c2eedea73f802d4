package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.evidence.Doubt;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Asks for a link the way its real client would, before it is called dead. */
final class LinkJudge {
  /** A name with such an ending is a file, which no server holds back for want of a header. */
  private static final Pattern FILE_NAME =
      Pattern.compile(".*\\.(?:mdx?|markdown|txt|json|xml|ya?ml|pdf|zip)", CASE_INSENSITIVE);

  /** What a GET gets from an endpoint that expects another method, or other headers. */
  private static final Set<Integer> WRONG_WAY = Set.of(400, 404, 405, 406, 415);

  private static final int DEEPEST_PATH = 16;

  private final Fetcher fetcher;
  private final Scope scope;
  private final AnswerJudge answers;
  private final Fragments fragments;

  /** A verdict, with the answer that it was read from. */
  record Result(Verdict verdict, Reading reading) {}

  LinkJudge(Fetcher fetcher, Scope scope) {
    this.fetcher = fetcher;
    this.scope = scope;
    answers = new AnswerJudge(fetcher, scope);
    fragments = new Fragments(fetcher, scope);
  }

  Result check(Lead lead) {
    Request request = Request.get(lead.url(), Limits.LINK_BYTES);
    Result first = ask(request, lead);
    int status = first.reading().status();
    if (!WRONG_WAY.contains(status)
        || FILE_NAME.matcher(Urls.fileName(first.reading().answer().url())).matches()) {
      return first;
    }
    Result asBrowser =
        status == 404 || status == 406
            ? ask(request.header("Accept", "text/html, */*;q=0.8"), lead)
            : first;
    if (asBrowser.verdict() instanceof Verdict.Ok) {
      return asBrowser;
    }
    Result dead = asBrowser.verdict() instanceof Verdict.Broken ? first : asBrowser;
    return Endpoints.answers(fetcher, lead)
        .match(
            url ->
                new Result(
                    new Verdict.Ok(url, false, Content.of(Content.Kind.TEXT, 0, false)),
                    first.reading()),
            none -> dead,
            why -> new Result(Verdict.undecided(why), first.reading()));
  }

  /**
   * Nothing, if the answer is a page. A page is no text file, whether or not it is the site's
   * catch-all.
   */
  Optional<Result> askForText(Request request) {
    Reading reading = Reading.ofLink(fetcher, request);
    return reading.page() != null && reading.asTarget() instanceof Outcome.Yes
        ? Optional.empty()
        : Optional.of(new Result(answers.judge(request, Lead.of(request.url()), reading), reading));
  }

  /** Sends just this request, and judges its answer. */
  Result ask(Request request, Lead lead) {
    Reading reading = Reading.ofLink(fetcher, request);
    return UnvettedLinks.ask(fetcher, answers, request, lead, reading)
        .orElseGet(() -> judge(request, lead, reading));
  }

  private Result judge(Request request, Lead lead, Reading reading) {
    Verdict verdict = answers.judge(request, lead, reading);
    if (verdict instanceof Verdict.Ok ok && reading.answer() instanceof Answer.Served answer) {
      verdict = fragments.check(ok, request, answer, lead);
    } else if (verdict instanceof Verdict.Unchecked offline
        && offline.reason().equals(Doubt.OFFLINE)) {
      verdict = new Verdict.Unchecked(offline.reason(), offline.limit(), inFolder(lead));
    }
    return new Result(verdict, reading);
  }

  /**
   * The page below the link's file, or the main one, whose path is the longest end of this link's,
   * or null. Every site has a front page, and many an llms.txt, so those names alone say nothing.
   */
  private @Nullable HttpUrl inFolder(Lead lead) {
    List<String> path = lead.url().encodedPathSegments();
    return IntStream.range(Math.max(0, path.size() - DEEPEST_PATH), path.size())
        .mapToObj(start -> String.join("/", path.subList(start, path.size())))
        .filter(end -> !end.matches("|/.*|index\\.[^/]*|llms[^/]*\\.txt"))
        .flatMap(
            end ->
                Stream.of(lead.file(), scope.file())
                    .map(file -> Urls.at(file, "./" + end))
                    .distinct())
        .filter(
            url ->
                fetcher.fetch(Request.probe("HEAD", url)) instanceof Answer.Served answer
                    && answer.isSuccess())
        .findFirst()
        .orElse(null);
  }
}
