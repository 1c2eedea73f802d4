package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Bodies;
import llmstxt.validator.internal.answer.NotFound;
import llmstxt.validator.internal.answer.Obstacle;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Gives a link its verdict, from the answer's body as well as its status. */
final class LinkJudge {
  private static final int SHORT_TEXT = 2000;
  private static final String NO_SUCH_PAGE = "llms-txt-validator-no-such-page";

  /** The last segment of an address at which a site's front page belongs. */
  private static final Pattern FRONT =
      Pattern.compile(
          "|home|(?:index|default)\\.(?:html?|php|aspx?)|[a-z]{2}(?:[-_][a-z]{2})?",
          CASE_INSENSITIVE);

  private final Fetcher fetcher;
  private final HttpUrl file;
  private final Map<HttpUrl, CompletableFuture<Optional<Control>>> controls =
      new ConcurrentHashMap<>();

  /** What a site answers, with a success, for an address that cannot exist. */
  private record Control(HttpUrl url, boolean wasRedirected, String fingerprint) {}

  /** A verdict, with the page that it was read from. */
  record Result(Verdict verdict, @Nullable Page page) {}

  LinkJudge(Fetcher fetcher, HttpUrl file) {
    this.fetcher = fetcher;
    this.file = file;
  }

  Verdict check(HttpUrl url) {
    return judge(fetcher.fetch(Request.get(url, Limits.LINK_BYTES))).verdict();
  }

  Result judge(Answer answer) {
    if (answer instanceof Answer.Served served) {
      if (!Bodies.isHtml(served)) {
        return new Result(judge(served, null), null);
      }
      return Page.before(fetcher.deadline(), served)
          .map(page -> new Result(judge(served, page), page))
          .orElseGet(
              () ->
                  new Result(
                      new Verdict.Unverified(
                          "timed-out",
                          Message.of("answered, but time ran out before the page was read")),
                      null));
    }
    Answer.Failed failed = (Answer.Failed) answer;
    Obstacle obstacle = Obstacle.of(failed);
    Failure failure = failed.failure();
    if (failure.isOurLimit()) {
      return new Result(new Verdict.Unchecked(obstacle.reason()), null);
    }
    Verdict.Fault fault =
        failure == Failure.FORBIDDEN_ADDRESS
            ? Verdict.Fault.FORBIDDEN_ADDRESS
            : Verdict.Fault.UNREACHABLE;
    return new Result(
        failure.isCertain()
            ? new Verdict.Broken(fault, obstacle.seen())
            : new Verdict.Unverified(obstacle.reason(), obstacle.seen()),
        null);
  }

  private Verdict judge(Answer.Served answer, @Nullable Page page) {
    Obstacle obstacle = Obstacle.of(answer, page);
    if (obstacle != null) {
      return obstacle.cause() == NoFile.Cause.NOT_FOUND
          ? new Verdict.Broken(Verdict.Fault.NOT_FOUND, obstacle.seen())
          : new Verdict.Unverified(obstacle.reason(), obstacle.seen());
    }
    return page == null ? judgeFile(answer) : judgePage(answer, page);
  }

  private Verdict judgeFile(Answer.Served answer) {
    String start = Bodies.start(answer.body());
    int size = answer.body().length;
    if (size == 0 || (size < 100 && start.isEmpty())) {
      return broken(answer, Verdict.Fault.SOFT_404, "answers {}, but with nothing in it");
    }
    if (Bodies.saysNotFound(start, size) && !NotFound.isSubjectOf(answer.asked())) {
      return broken(
          answer, Verdict.Fault.SOFT_404, "answers {}, but its text says that it was not found");
    }
    // A text is held against an address that does not exist only if it gives cause.
    if (((size < SHORT_TEXT && NotFound.isHintedIn(start)) || answer.url().equals(file))
        && isCatchAll(answer, Page.fingerprint(start, answer.asked()))) {
      return broken(
          answer,
          Verdict.Fault.CATCH_ALL,
          "answers {}, but with the same text as an address that does not exist");
    }
    ContentType type = answer.type();
    if (type.isMedia() || Bodies.isBinary(start)) {
      return ok(answer, new Content(Content.Kind.BINARY, 0, answer.truncated(), null, false));
    }
    boolean markdown =
        type.isMarkdown()
            || Urls.isMarkdownFile(answer.url())
            || start.startsWith("# ")
            || (type.isPlain() && start.contains("\n# "));
    return ok(
        answer,
        new Content(
            markdown ? Content.Kind.MARKDOWN : Content.Kind.TEXT,
            Texts.estimateTokens(size),
            answer.truncated(),
            null,
            false));
  }

  private Verdict judgePage(Answer.Served answer, Page page) {
    if (page.saysNotFound() && !NotFound.isSubjectOf(answer.asked())) {
      return broken(
          answer, Verdict.Fault.SOFT_404, "answers {}, but the page says that it was not found");
    }
    if (answer.type().isMarkdown()) {
      return broken(
          answer,
          Verdict.Fault.HTML_AS_MARKDOWN,
          "answers {} labelled as Markdown, but the body is an HTML page");
    }
    if (isCatchAll(answer, page.fingerprint())) {
      return broken(
          answer,
          Verdict.Fault.CATCH_ALL,
          "answers {}, but with the same HTML page as an address that does not exist");
    }
    if (isSentHome(answer)) {
      return broken(
          answer,
          Verdict.Fault.SOFT_404,
          "answers {}, but is the front page and not the page that was asked for");
    }
    if (page.isShell()
        && (Urls.isMarkdownFile(answer.asked()) || Urls.isLlmsFile(answer.asked()))) {
      return broken(
          answer,
          Verdict.Fault.HTML_AS_MARKDOWN,
          "answers {}, but with an empty HTML page in place of Markdown");
    }
    Content.Kind kind = page.isShell() ? Content.Kind.SHELL : Content.Kind.HTML;
    return ok(
        answer,
        new Content(
            kind,
            Texts.estimateTokens(page.textBytes()),
            answer.truncated(),
            page.twin(),
            page.describedBy() != null));
  }

  /** A short path such as "/docs" may really have moved to the root. A deep one has gone. */
  private boolean isSentHome(Answer.Served answer) {
    HttpUrl asked = answer.asked();
    return answer.url().equals(Urls.at(answer.url(), "/"))
        && Urls.sameSite(answer.url(), asked)
        && !isFront(asked)
        && (segments(asked).size() > 1 || Urls.isMarkdownFile(asked));
  }

  private static List<String> segments(HttpUrl url) {
    return url.pathSegments().stream().filter(segment -> !segment.isEmpty()).toList();
  }

  private boolean isFront(HttpUrl url) {
    List<String> path = segments(url);
    return path.isEmpty()
        || FRONT.matcher(path.get(path.size() - 1)).matches()
        || isAtOrBelow(file, url);
  }

  /** A site's fallback is usually its front page, so the front page itself is never faulted. */
  private boolean isCatchAll(Answer.Served answer, String fingerprint) {
    HttpUrl asked = answer.asked();
    if (isFront(asked)) {
      return false;
    }
    // Sites route by the first segment, and by a Markdown suffix.
    List<String> path = segments(asked);
    HttpUrl.Builder probe = Urls.at(asked, "/").newBuilder();
    Control control =
        control(
            (path.size() > 1 ? probe.addPathSegment(path.get(0)) : probe)
                .addPathSegment(NO_SUCH_PAGE + (Urls.isMarkdownFile(asked) ? ".md" : ""))
                .build());
    // Where unknown addresses are sent to a real page, a link to that page is sound.
    return control != null
        && control.fingerprint().equals(fingerprint)
        && !(control.wasRedirected() && isAtOrBelow(control.url(), asked));
  }

  private static boolean isAtOrBelow(HttpUrl url, HttpUrl directory) {
    return Urls.sameSite(url, directory)
        && (url.encodedPath() + "/").startsWith(directory.encodedPath().replaceFirst("/?$", "/"));
  }

  private @Nullable Control control(HttpUrl url) {
    return controls
        .computeIfAbsent(url, key -> Workers.start(() -> askControl(url)))
        .join()
        .orElse(null);
  }

  private Optional<Control> askControl(HttpUrl url) {
    if (!(fetcher.fetch(Request.get(url, Limits.LINK_BYTES)) instanceof Answer.Served answer)
        || !answer.isSuccess()) {
      return Optional.empty();
    }
    Optional<String> fingerprint =
        Bodies.isHtml(answer)
            ? Page.before(fetcher.deadline(), answer).map(Page::fingerprint)
            : Optional.of(Page.fingerprint(Bodies.start(answer.body()), url));
    return fingerprint.map(found -> new Control(answer.url(), answer.wasRedirected(), found));
  }

  private static Verdict ok(Answer.Served answer, Content content) {
    return new Verdict.Ok(answer.url(), answer.wasRedirected() && answer.permanent(), content);
  }

  private static Verdict broken(Answer.Served answer, Verdict.Fault fault, String phrase) {
    return new Verdict.Broken(fault, Obstacle.after(answer, Message.of(phrase, answer.status())));
  }
}
