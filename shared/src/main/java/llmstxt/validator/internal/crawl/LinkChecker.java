package llmstxt.validator.internal.crawl;

import static java.util.Objects.requireNonNull;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Asks for a link the way its real client would, before it is called dead. */
public final class LinkChecker {
  /** A name with such an ending is a file, which no server holds back for want of a header. */
  private static final Pattern FILE_NAME =
      Pattern.compile(".*\\.(?:mdx?|markdown|txt|json|xml|ya?ml|pdf|zip)", CASE_INSENSITIVE);

  /** What a GET gets from an endpoint that expects another method, or other headers. */
  private static final Set<Integer> WRONG_WAY = Set.of(400, 404, 405, 406, 415);

  private static final int DEEPEST_PATH = 16;

  private final Crawl crawl;
  private final Scope scope;
  private final Fragments fragments;
  private final MarkdownPairs pairs;
  private final HollowFiles hollowFiles;

  /** A verdict, with the answer that it was read from. */
  public record Result(Verdict verdict, Fetched fetched) {}

  public LinkChecker(Crawl crawl, Scope scope) {
    this.crawl = crawl;
    this.scope = scope;
    fragments = new Fragments(crawl, scope);
    pairs = new MarkdownPairs(crawl, this, scope);
    hollowFiles = new HollowFiles(scope, pairs);
  }

  public MarkdownPairs pairs() {
    return pairs;
  }

  public Result check(Lead lead) {
    Result first = ask(Purpose.LINK, lead);
    boolean isMissing =
        first.verdict() instanceof Verdict.Broken dead && dead.fault() == Verdict.Fault.NOT_FOUND;
    // Of a host that only the proxy knows, there is a verdict and no status.
    int status = isMissing && first.fetched().status() == 0 ? 404 : first.fetched().status();
    if (!WRONG_WAY.contains(status)
        || FILE_NAME.matcher(Urls.fileName(first.fetched().answer().url())).matches()) {
      return first;
    }
    Result asBrowser = status == 404 || status == 406 ? ask(Purpose.LINK_AS_BROWSER, lead) : first;
    if (asBrowser.verdict() instanceof Verdict.Ok) {
      return asBrowser;
    }
    return Endpoints.isOne(crawl, lead)
        .match(
            () ->
                new Result(
                    new Verdict.Ok(lead.url(), false, Content.of(Content.Kind.TEXT, 0, false)),
                    first.fetched()),
            () -> asBrowser.verdict() instanceof Verdict.Broken ? first : asBrowser,
            why -> new Result(Verdict.undecided(why), first.fetched()));
  }

  /** For a file that cannot be an HTML page, whether or not that is the site's catch-all. */
  public Outcome<Verdict.Ok> askForText(Purpose purpose, HttpUrl url) {
    return crawl.get(purpose, url).asHtml() instanceof Outcome.Yes
        ? Outcome.no(Obstacle.of(Reason.PAGE_INSTEAD, url, "answers with a page"))
        : ask(purpose, Lead.of(url)).verdict().works(url);
  }

  /** Sends just this request, and gives its answer a verdict. */
  public Result ask(Purpose purpose, Lead lead) {
    Fetched fetched = crawl.get(purpose, lead.url());
    Verdict verdict = classify(purpose, lead, fetched);
    if (fetched.obstacle() != null && fetched.obstacle().reason() == Reason.PROXY_ONLY) {
      verdict =
          ProxyOnlyLinks.verdict(crawl, purpose.request(fetched.answer().url()), lead.url())
              .orElse(verdict);
    } else if (verdict instanceof Verdict.Ok ok) {
      verdict = fragments.check(ok, fetched, lead);
    } else if (verdict instanceof Verdict.Unchecked offline && offline.reason() == Reason.OFFLINE) {
      verdict = new Verdict.Unchecked(offline.reason(), offline.limit(), inFolder(lead));
    }
    return new Result(verdict, fetched);
  }

  private Verdict classify(Purpose purpose, Lead lead, Fetched fetched) {
    Obstacle why = fetched.obstacle();
    if (fetched.answer() instanceof Answer.Served answer
        && answer.isSuccess()
        && (why == null || why.reason() == Reason.CHALLENGE)) {
      LinkClassifier classifier =
          new LinkClassifier(
              scope,
              new Soft404(crawl, purpose),
              hollowFiles,
              lead,
              answer,
              requireNonNull(fetched.summary()));
      return why == null ? classifier.classify() : classifier.despiteChallenge(why);
    }
    return Verdict.of(requireNonNull(why), fetched.meansNo());
  }

  /**
   * * The page below the link's file, or the main one, whose path is the longest end of this
   * link's, or null. Every site has a front page, and many an llms.txt, so those names alone say
   * nothing.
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
        .filter(url -> crawl.send(Purpose.NAMED, Request.probe("HEAD", url)).obstacle() == null)
        .findFirst()
        .orElse(null);
  }
}
