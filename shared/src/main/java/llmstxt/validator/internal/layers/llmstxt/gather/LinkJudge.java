package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Bodies;
import llmstxt.validator.internal.answer.CatchAll;
import llmstxt.validator.internal.answer.NotFound;
import llmstxt.validator.internal.answer.Obstacles;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.document.Decoder;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** Gives a link its verdict, from the answer's body as well as its status. */
final class LinkJudge {
  private static final int SHORT_TEXT = 2000;

  /** The last segment of an address at which a site's front page belongs. */
  private static final Pattern FRONT =
      Pattern.compile(
          "|home|(?:index|default)\\.(?:html?|php|aspx?)|[a-z]{2}(?:[-_][a-z]{2})?",
          CASE_INSENSITIVE);

  private final Fetcher fetcher;
  private final HttpUrl file;
  private final CatchAll catchAll;

  /** A verdict, with the answer that it was read from. */
  record Result(Verdict verdict, Reading reading) {}

  LinkJudge(Fetcher fetcher, HttpUrl file) {
    this.fetcher = fetcher;
    this.file = file;
    catchAll = new CatchAll(fetcher);
  }

  Verdict check(HttpUrl url) {
    return ask(Request.get(url, Limits.LINK_BYTES)).verdict();
  }

  Result ask(Request request) {
    Reading reading = Reading.before(fetcher.deadline(), fetcher.fetch(request));
    Page page = reading.page();
    return new Result(
        reading
            .asTarget()
            .match(
                answer -> page == null ? judgeFile(answer) : judgePage(answer, page),
                LinkJudge::dead,
                Verdict::undecided),
        reading);
  }

  private static Verdict dead(Obstacle why) {
    Verdict.Fault fault =
        why.cause() == Obstacle.Cause.NOT_FOUND
            ? Verdict.Fault.NOT_FOUND
            : why.reason().equals(Texts.id(Failure.FORBIDDEN_ADDRESS))
                ? Verdict.Fault.FORBIDDEN_ADDRESS
                : Verdict.Fault.UNREACHABLE;
    return new Verdict.Broken(fault, why.seen());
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
    Verdict byItself = ok(answer, content(answer, start));
    // A text is held against an address that does not exist only if it gives cause.
    return (size < SHORT_TEXT && NotFound.isHintedIn(start)) || answer.url().equals(file)
        ? unlessCatchAll(answer, Page.fingerprint(start, answer.asked()), "text", byItself)
        : byItself;
  }

  private static Content content(Answer.Served answer, String start) {
    ContentType type = answer.type();
    if (type.isMedia() || Decoder.isBinary(start)) {
      return new Content(Content.Kind.BINARY, 0, answer.truncated(), null, false);
    }
    boolean markdown =
        type.isMarkdown()
            || Urls.isMarkdownFile(answer.url())
            || start.startsWith("# ")
            || (type.isPlain() && start.contains("\n# "));
    return new Content(
        markdown ? Content.Kind.MARKDOWN : Content.Kind.TEXT,
        Texts.estimateTokens(answer.body().length),
        answer.truncated(),
        null,
        false);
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
    return unlessCatchAll(answer, page.fingerprint(), "HTML page", judgeByItself(answer, page));
  }

  private Verdict judgeByItself(Answer.Served answer, Page page) {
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
        && (Urls.segments(asked).size() > 1 || Urls.isMarkdownFile(asked));
  }

  private boolean isFront(HttpUrl url) {
    List<String> path = Urls.segments(url);
    return path.isEmpty()
        || FRONT.matcher(path.get(path.size() - 1)).matches()
        || Urls.isAtOrBelow(file, url);
  }

  /**
   * Many sites answer every unknown address with their front page. A link to the front page itself
   * is still fine.
   */
  private Verdict unlessCatchAll(
      Answer.Served answer, String fingerprint, String what, Verdict byItself) {
    if (isFront(answer.asked())) {
      return byItself;
    }
    return catchAll
        .covers(answer.asked(), fingerprint)
        .match(
            madeUp ->
                broken(
                    answer,
                    Verdict.Fault.CATCH_ALL,
                    "answers {}, but with the same " + what + " as an address that does not exist"),
            distinct -> byItself,
            control ->
                byItself instanceof Verdict.Broken ? byItself : withoutControl(answer, control));
  }

  private static Verdict withoutControl(Answer.Served answer, Obstacle control) {
    if (control.isOurs()) {
      return Verdict.undecided(control);
    }
    Message seen =
        Message.of(
            "answers {}, which may be the site's answer to every address: one that does not exist"
                + " {}",
            answer.status(),
            control.seen());
    return new Verdict.Unverified(
        new Obstacle(control.cause(), control.nature(), "control-unanswered", answer.asked(), seen),
        control);
  }

  private static Verdict ok(Answer.Served answer, Content content) {
    return new Verdict.Ok(answer.url(), answer.wasRedirected() && answer.permanent(), content);
  }

  private static Verdict broken(Answer.Served answer, Verdict.Fault fault, String phrase) {
    return new Verdict.Broken(fault, Obstacles.after(answer, Message.of(phrase, answer.status())));
  }
}
