package llmstxt.validator.internal.crawl;

import static java.util.Objects.requireNonNull;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Checks a link. Before calling it dead, it retries as the link's real client would: a browser, or
 * an API client.
 */
public final class LinkChecker {
  /** Static files. Other headers would not change the response, so they get no retry. */
  private static final Pattern FILE_NAME =
      Pattern.compile(".*\\.(?:mdx?|markdown|txt|json|xml|ya?ml|pdf|zip)", CASE_INSENSITIVE);

  /** What a GET gets from an endpoint that expects another method, or other headers. */
  private static final Set<Integer> WRONG_WAY = Set.of(400, 404, 405, 406, 415);

  private static final int DEEPEST_PATH = 16;

  private final Crawl crawl;
  private final SiteScope scope;
  private final FragmentChecker fragments;
  private final MarkdownPairs pairs;
  private final HollowFiles hollowFiles;

  /** A verdict, with the answer that it was read from. */
  public record Result(LinkVerdict verdict, Fetched fetched) {}

  public LinkChecker(Crawl crawl, SiteScope scope) {
    this.crawl = crawl;
    this.scope = scope;
    fragments = new FragmentChecker(crawl, scope);
    pairs = new MarkdownPairs(crawl, this, scope);
    hollowFiles = new HollowFiles(scope, pairs);
  }

  public SiteScope scope() {
    return scope;
  }

  public MarkdownPairs pairs() {
    return pairs;
  }

  public Result check(LinkContext context) {
    Result first = ask(Purpose.LINK, context);
    boolean isMissing =
        first.verdict() instanceof LinkVerdict.Broken dead
            && dead.fault() == LinkVerdict.Fault.NOT_FOUND;
    // For a host that only the proxy can resolve, the response is hidden and has no status.
    int status = isMissing && first.fetched().status() == 0 ? 404 : first.fetched().status();
    if (!WRONG_WAY.contains(status)
        || FILE_NAME.matcher(Urls.fileName(first.fetched().answer().url())).matches()) {
      return first;
    }
    Result asBrowser =
        status == 404 || status == 406 ? ask(Purpose.LINK_AS_BROWSER, context) : first;
    if (asBrowser.verdict() instanceof LinkVerdict.Ok) {
      return asBrowser;
    }
    return EndpointChecker.isOne(crawl, context)
        .match(
            () ->
                new Result(
                    new LinkVerdict.Ok(
                        context.url(), false, Content.of(Content.Kind.TEXT, 0, false)),
                    first.fetched()),
            () -> asBrowser.verdict() instanceof LinkVerdict.Broken ? first : asBrowser,
            why -> new Result(LinkVerdict.undecided(why), first.fetched()));
  }

  /** Requests a file that must not be HTML. Any HTML page is a no, without a control request. */
  public Outcome<LinkVerdict.Ok> askForText(Purpose purpose, HttpUrl url) {
    return crawl.get(purpose, url).asHtml() instanceof Outcome.Yes
        ? Outcome.no(Obstacle.of(Reason.PAGE_INSTEAD, url, "answers with a page"))
        : ask(purpose, LinkContext.of(url)).verdict().works(url);
  }

  /** Classifies the response to this one request, without the retries of {@link #check}. */
  public Result ask(Purpose purpose, LinkContext context) {
    Fetched fetched = crawl.get(purpose, context.url());
    LinkVerdict verdict = classify(purpose, context, fetched);
    if (fetched.obstacle() != null && fetched.obstacle().reason() == Reason.PROXY_ONLY) {
      verdict =
          ProxyOnlyLinks.verdict(crawl, purpose.request(fetched.answer().url()), context.url())
              .orElse(verdict);
    } else if (verdict instanceof LinkVerdict.Ok ok) {
      verdict = fragments.check(ok, fetched, context);
    } else if (verdict instanceof LinkVerdict.Unchecked offline
        && offline.reason() == Reason.OFFLINE) {
      verdict = new LinkVerdict.Unchecked(offline.reason(), offline.limit(), inFolder(context));
    }
    return new Result(verdict, fetched);
  }

  private LinkVerdict classify(Purpose purpose, LinkContext context, Fetched fetched) {
    Obstacle why = fetched.obstacle();
    if (fetched.answer() instanceof Answer.Served answer
        && answer.isSuccess()
        && (why == null || why.reason() == Reason.CHALLENGE)) {
      LinkClassifier classifier =
          new LinkClassifier(
              scope,
              new Soft404(crawl, purpose),
              hollowFiles,
              context,
              answer,
              requireNonNull(fetched.summary()));
      return why == null ? classifier.classify() : classifier.despiteChallenge(why);
    }
    return LinkVerdict.of(requireNonNull(why), fetched.meansNo());
  }

  /**
   * For an offline check: the page in the local folder that the link probably means, or null. It
   * tries each suffix of the link's path, longest first, relative to the file that has the link and
   * to the main file. A bare index or llms.txt name is skipped, since so many sites have one.
   */
  private @Nullable HttpUrl inFolder(LinkContext context) {
    List<String> path = context.url().encodedPathSegments();
    return IntStream.range(Math.max(0, path.size() - DEEPEST_PATH), path.size())
        .mapToObj(start -> String.join("/", path.subList(start, path.size())))
        .filter(end -> !end.matches("|/.*|index\\.[^/]*|llms[^/]*\\.txt"))
        .flatMap(
            end ->
                Stream.of(context.file(), scope.file())
                    .map(file -> Urls.at(file, "./" + end))
                    .distinct())
        .filter(url -> crawl.send(Purpose.NAMED, Request.probe("HEAD", url)).obstacle() == null)
        .findFirst()
        .orElse(null);
  }
}
