package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.regex.Pattern.CASE_INSENSITIVE;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Bodies;
import llmstxt.validator.internal.answer.CatchAll;
import llmstxt.validator.internal.answer.Challenge;
import llmstxt.validator.internal.answer.NotFound;
import llmstxt.validator.internal.answer.Obstacles;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** Gives a link its verdict, from the answer's body as well as its status. */
final class AnswerJudge {
  private static final int SHORT_TEXT = 2000;
  private static final Pattern HEADING = Pattern.compile("(?m)^(?:#|title:).*+");

  /** The last segment of an address at which a site's front page belongs. */
  private static final Pattern FRONT =
      Pattern.compile(
          "|home|(?:index|default)\\.(?:html?|php|aspx?)|[a-z]{2}(?:[-_][a-z]{2})?",
          CASE_INSENSITIVE);

  private final Fetcher fetcher;
  private final Scope scope;
  private final CatchAll catchAll;

  AnswerJudge(Fetcher fetcher, Scope scope) {
    this.fetcher = fetcher;
    this.scope = scope;
    catchAll = new CatchAll(fetcher);
  }

  Verdict judge(Request request, Lead lead, Reading reading) {
    Page page = reading.page();
    return reading
        .asTarget()
        .match(
            answer ->
                page == null
                    ? judgeFile(request, lead, answer)
                    : judgePage(request, lead, answer, page),
            AnswerJudge::dead,
            why ->
                page != null
                        && isAboutWalls(lead, page)
                        && reading.answer() instanceof Answer.Served answer
                        && answer.isSuccess()
                        && why.reason().equals("challenge")
                    ? catchAll
                        .answersNearby(request)
                        .unanswered()
                        .filter(wall -> wall.mayPass() || wall.reason().equals(why.reason()))
                        .map(wall -> Verdict.undecided(wall.mayPass() ? wall : why))
                        .orElseGet(() -> judgePage(request, lead, answer, page))
                    : Verdict.undecided(why));
  }

  /** A manual may have a page on "Access denied". A real wall stands before its neighbours too. */
  private static boolean isAboutWalls(Lead lead, Page page) {
    return page.challenge() == Challenge.TITLE_STARTS_SO
        || (page.challenge() == Challenge.TITLE_IS_SO && lead.isNamedIn(page.title()));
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

  private Verdict judgeFile(Request request, Lead lead, Answer.Served answer) {
    String start = Bodies.start(answer.body());
    int size = answer.body().length;
    if (size == 0 || (size < 100 && start.isEmpty())) {
      return broken(answer, Verdict.Fault.SOFT_404, "answers {}, but with nothing in it");
    }
    if (Bodies.saysNotFound(start, size) && !NotFound.isSubjectOf(answer.asked())) {
      return broken(
          answer, Verdict.Fault.SOFT_404, "answers {}, but its text says that it was not found");
    }
    Content content = Contents.ofFile(answer, start, scope);
    Verdict verdict = ok(answer, content);
    if (content.kind() == Content.Kind.BINARY) {
      return verdict;
    }
    // A text is held against an address that does not exist only if it gives cause.
    boolean isNamed =
        lead.isNamedIn(
            HEADING.matcher(start).results().limit(2).map(MatchResult::group).collect(joining(" "))
                + movedTo(answer));
    boolean isDubious =
        answer.url().equals(scope.file())
            || answer.header("X-Robots-Tag").contains("noindex")
            || (size < SHORT_TEXT
                && NotFound.isHintedIn(Markdown.withoutFrontMatter(start), answer.asked()));
    if (isDubious
        || (!isNamed
            && content.kind() == Content.Kind.MARKDOWN
            && !Urls.isLlmsFile(answer.asked()))) {
      verdict =
          unlessCatchAll(
              answer, "text", verdict, () -> catchAll.coversNearby(request, answer, null, isNamed));
    }
    return verdict instanceof Verdict.Ok && scope.isOwn(answer.url())
        ? unlessHollow(answer, verdict)
        : verdict;
  }

  private Verdict unlessHollow(Answer.Served answer, Verdict byItself) {
    return Hollows.find(fetcher, answer, scope)
        .match(
            seen -> new Verdict.Broken(Verdict.Fault.HOLLOW, Obstacles.after(answer, seen)),
            sound -> byItself,
            page ->
                uncompared(
                    answer,
                    page,
                    Message.of(
                        "has next to no text, and the page to compare it with {}", page.seen())));
  }

  private Verdict judgePage(Request request, Lead lead, Answer.Served answer, Page page) {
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
    Verdict verdict =
        unlessCatchAll(
            answer,
            "HTML page",
            judgeByItself(answer, page),
            () -> catchAll.covers(request, answer, page));
    boolean isNamed = lead.isNamedIn(page.title() + " " + page.heading() + movedTo(answer));
    if (verdict instanceof Verdict.Ok && (page.isDubious() || !isNamed)) {
      verdict =
          unlessCatchAll(
              answer,
              "HTML page",
              verdict,
              () -> catchAll.coversNearby(request, answer, page, isNamed));
    }
    // Only a browser can tell the live routes of another site's app from its dead ones.
    if (verdict instanceof Verdict.Broken broken
        && broken.fault() == Verdict.Fault.CATCH_ALL
        && page.isShell()
        && !scope.isOwn(answer.asked())
        && !Urls.isMarkdownFile(answer.asked())) {
      return Verdict.undecided(
          Obstacle.unseen(
              Obstacle.Nature.LASTING,
              "app-shell",
              answer.asked(),
              Message.of("gives an app that only a browser can run, as every address there does")));
    }
    return verdict;
  }

  /** The name under which a page now stands, if it has moved. */
  private static String movedTo(Answer.Served answer) {
    return answer.wasRedirected() ? " " + Urls.slug(answer.url()) : "";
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
    return ok(answer, Contents.ofPage(answer, page));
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
        || Urls.isAtOrBelow(scope.file(), url)
        || (Urls.isMarkdownFile(url)
            && Urls.isAtOrBelow(scope.file(), Urls.pageOf(url))
            && Urls.fileName(url).startsWith("index."));
  }

  /**
   * Many sites answer every unknown address with their front page. A link to the front page itself
   * is still fine.
   */
  private Verdict unlessCatchAll(
      Answer.Served answer, String what, Verdict byItself, Supplier<Outcome<HttpUrl>> covers) {
    if (isFront(answer.asked()) && !(byItself instanceof Verdict.Broken)) {
      return byItself;
    }
    return covers
        .get()
        .match(
            madeUp ->
                broken(
                    answer,
                    Verdict.Fault.CATCH_ALL,
                    "answers {}, but with the same " + what + " as an address that does not exist"),
            distinct -> byItself,
            control ->
                byItself instanceof Verdict.Broken
                    ? byItself
                    : uncompared(
                        answer,
                        control,
                        Message.of(
                            "answers {}, which may be the site's answer to every address: one that"
                                + " does not exist {}",
                            answer.status(),
                            control.seen())));
  }

  private static Verdict uncompared(Answer.Served answer, Obstacle control, Message seen) {
    return control.isOurs()
        ? Verdict.undecided(control)
        : new Verdict.Unverified(
            new Obstacle(
                control.cause(), control.nature(), "control-unanswered", answer.asked(), seen),
            control);
  }

  private static Verdict ok(Answer.Served answer, Content content) {
    return new Verdict.Ok(answer.url(), answer.wasRedirected() && answer.permanent(), content);
  }

  private static Verdict broken(Answer.Served answer, Verdict.Fault fault, String phrase) {
    return new Verdict.Broken(fault, Obstacles.after(answer, Message.of(phrase, answer.status())));
  }
}
