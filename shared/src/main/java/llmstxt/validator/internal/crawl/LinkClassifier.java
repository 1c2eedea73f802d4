package llmstxt.validator.internal.crawl;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.Flaw;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.Truth;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.page.Challenge;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.page.PageSummary.Sign;
import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;

/** Turns a link's response into a {@link LinkVerdict}, from the body as well as the status. */
final class LinkClassifier {
  private static final Pattern FRONT_PAGE_NAME =
      Pattern.compile("home|(?:index|default)\\.[\\w.]+", CASE_INSENSITIVE);

  private static final Pattern VERSION_ALIAS =
      Pattern.compile("(?:.*@)?(?:latest|stable|current|next|release|lts)", CASE_INSENSITIVE);

  private final SiteScope scope;
  private final Soft404 soft404;
  private final HollowFiles hollowFiles;
  private final LinkContext context;
  private final Answer.Served answer;
  private final PageSummary page;

  LinkClassifier(
      SiteScope scope,
      Soft404 soft404,
      HollowFiles hollowFiles,
      LinkContext context,
      Answer.Served answer,
      PageSummary page) {
    this.scope = scope;
    this.soft404 = soft404;
    this.hollowFiles = hollowFiles;
    this.context = context;
    this.answer = answer;
    this.page = page;
  }

  /**
   * For a page that looks like a bot challenge, but may be an article on "Access denied". A real
   * challenge also blocks a control request in the same directory.
   */
  LinkVerdict despiteChallenge(Obstacle challenge) {
    boolean mayBeArticle =
        page.challenge() == Challenge.TITLE_STARTS_SO
            || (page.challenge() == Challenge.TITLE_IS_SO && context.isNamedIn(page.title()));
    if (!mayBeArticle) {
      return LinkVerdict.undecided(challenge);
    }
    Obstacle nearby = soft404.nearby(answer.asked()).obstacle();
    if (nearby != null && nearby.mayPass()) {
      return LinkVerdict.undecided(nearby);
    }
    return nearby != null && nearby.reason() == Reason.CHALLENGE
        ? LinkVerdict.undecided(challenge)
        : classify();
  }

  LinkVerdict classify() {
    if (page.has(Sign.EMPTY)) {
      return broken(LinkVerdict.Fault.EMPTY, "answers {}, but with nothing in it");
    }
    return soft404
        .isErrorPage(answer, page)
        .match(
            () ->
                broken(
                    LinkVerdict.Fault.SOFT_404,
                    "answers {}, but "
                        + (page.isHtml() ? "the page" : "its text")
                        + " says that it was not found"),
            () -> page.isHtml() ? ofHtml() : ofText(),
            this::uncompared);
  }

  private LinkVerdict ofText() {
    LinkVerdict verdict = ok();
    if (page.kind() == Content.Kind.BINARY) {
      return verdict;
    }
    boolean isUnexpected =
        !bearsLinksName()
            && page.kind() == Content.Kind.MARKDOWN
            && !Urls.isLlmsFile(answer.asked());
    if (isDoubtful() || isUnexpected || answer.url().equals(scope.file())) {
      verdict =
          unlessCatchAll(verdict, () -> soft404.isCatchAllNearby(answer, page, bearsLinksName()));
    }
    return verdict instanceof LinkVerdict.Ok && scope.isOwn(answer.url())
        ? unlessHollow(verdict)
        : verdict;
  }

  private LinkVerdict unlessHollow(LinkVerdict otherwise) {
    return hollowFiles
        .check(answer, page)
        .match(
            sound -> otherwise,
            hollow ->
                new LinkVerdict.Broken(
                    LinkVerdict.Fault.HOLLOW, ObstacleClassifier.after(answer, hollow.seen())),
            other ->
                unverified(
                    other,
                    Message.of(
                        "has next to no text, and the page to compare it with {}", other.seen())));
  }

  private LinkVerdict ofHtml() {
    if (answer.type().isMarkdown()) {
      return broken(
          LinkVerdict.Fault.HTML_AS_MARKDOWN,
          "answers {} labelled as Markdown, but the body is an HTML page");
    }
    // A whole directory may be redirected to one page. For the link that names that page, it works.
    boolean movedHere =
        answer.wasRedirected() && !isFrontPage(answer.url()) && context.isCalled(page.heading());
    LinkVerdict verdict =
        movedHere
            ? withoutComparing()
            : unlessCatchAll(withoutComparing(), () -> soft404.isCatchAll(answer, page));
    return verdict instanceof LinkVerdict.Ok && (isDoubtful() || !bearsLinksName())
        ? unlessCatchAll(verdict, () -> soft404.isCatchAllNearby(answer, page, bearsLinksName()))
        : verdict;
  }

  private LinkVerdict withoutComparing() {
    HttpUrl asked = answer.asked();
    // A short path such as "/docs" may really have moved to the root. A deep one has gone.
    if (answer.url().equals(Urls.at(answer.url(), "/"))
        && Urls.sameSite(answer.url(), asked)
        && !isFrontPage(asked)
        && (Urls.segments(Urls.pageOf(asked)).size() > 1 || Urls.isMarkdownFile(asked))) {
      return broken(
          LinkVerdict.Fault.SOFT_404,
          "answers {}, but is the front page and not the page that was asked for");
    }
    return page.kind() == Content.Kind.SHELL
            && (Urls.isMarkdownFile(asked) || Urls.isLlmsFile(asked))
        ? broken(
            LinkVerdict.Fault.HTML_AS_MARKDOWN,
            "answers {}, but with an empty HTML page in place of Markdown")
        : ok();
  }

  private boolean isDoubtful() {
    return page.has(Sign.NO_INDEX) || page.has(Sign.ERROR_WORDS);
  }

  /** Whether the page is titled as the link is, or has moved to an address of that name. */
  private boolean bearsLinksName() {
    return context.isNamedIn(
        page.title()
            + " "
            + page.heading()
            + (answer.wasRedirected() ? " " + Urls.slug(answer.url()) : ""));
  }

  /**
   * The root, or a directory above the llms.txt. A language code, a name such as "index.html", or
   * both may follow. A deeper URL with the same ending is not a front page.
   */
  private boolean isFrontPage(HttpUrl url) {
    List<String> base = Urls.sameSite(url, scope.file()) ? Urls.segments(scope.file()) : List.of();
    List<String> path = Urls.segments(url);
    int shared = 0;
    while (shared < Math.min(path.size(), base.size())
        && path.get(shared).equals(base.get(shared))) {
      shared++;
    }
    List<String> rest = path.subList(shared, path.size());
    int next = !rest.isEmpty() && Urls.isLanguage(rest.get(0)) ? 1 : 0;
    return rest.size() == next
        || (rest.size() == next + 1 && FRONT_PAGE_NAME.matcher(rest.get(next)).matches());
  }

  /**
   * Many sites answer every unknown address with their front page. A link to the front page itself
   * is still fine.
   */
  private LinkVerdict unlessCatchAll(LinkVerdict otherwise, Supplier<Truth> isCatchAll) {
    boolean isDeadAnyway = otherwise instanceof LinkVerdict.Broken;
    return isFrontPage(answer.asked()) && !isDeadAnyway
        ? otherwise
        : isCatchAll
            .get()
            .match(
                this::ofCatchAll,
                () -> otherwise,
                control -> isDeadAnyway ? otherwise : uncompared(control));
  }

  private LinkVerdict ofCatchAll() {
    if (page.has(Sign.PASSWORD_FIELD) && page.has(Sign.SHORT)) {
      return LinkVerdict.undecided(ObstacleClassifier.login(answer));
    }
    // Only a browser can tell the live routes of another site's app from its dead ones.
    if (page.kind() == Content.Kind.SHELL
        && !scope.isOwn(answer.asked())
        && !Urls.isMarkdownFile(answer.asked())) {
      return LinkVerdict.undecided(
          Obstacle.of(
              Reason.APP_SHELL,
              answer.asked(),
              "gives an app that only a browser can run, as every address there does"));
    }
    Message seen =
        Message.of(
            "answers {}, but with the same "
                + (page.isHtml() ? "HTML page" : "text")
                + " as an address that does not exist",
            answer.status());
    return new LinkVerdict.Broken(
        LinkVerdict.Fault.CATCH_ALL,
        ObstacleClassifier.after(answer, seen),
        page.has(Sign.SHORT) && page.kind() == Content.Kind.HTML);
  }

  private LinkVerdict uncompared(Obstacle control) {
    return unverified(
        control,
        Message.of(
            "answers {}, which may be the site's answer to every address: one that does not exist"
                + " {}",
            answer.status(),
            control.seen()));
  }

  private LinkVerdict unverified(Obstacle control, Message seen) {
    return control.isOurs()
        ? LinkVerdict.undecided(control)
        : new LinkVerdict.Unverified(
            new Obstacle(Reason.CONTROL_UNANSWERED, control.nature(), answer.asked(), seen),
            control);
  }

  /** "/latest/" leads to today's version, and is the better address for that very reason. */
  private boolean pinsAVersion() {
    return answer.asked().pathSegments().stream()
        .anyMatch(
            segment ->
                VERSION_ALIAS.matcher(segment).matches()
                    && !answer.url().pathSegments().contains(segment));
  }

  private LinkVerdict ok() {
    String type = answer.type().essence();
    boolean isDownload =
        page.kind() == Content.Kind.MARKDOWN
            && scope.isOwn(answer.url())
            && Urls.isMarkdownFile(answer.url())
            && !type.startsWith("text/")
            && !type.contains("markdown");
    return new LinkVerdict.Ok(
        answer.url(),
        answer.wasRedirected() && answer.permanent() && !pinsAVersion(),
        new Content(
            page.kind(),
            page.tokens(),
            answer.truncated(),
            page.size(),
            page.pointers().markdown(),
            page.has(Sign.NAMES_INDEX),
            isDownload ? List.of(new Flaw(Flaw.Kind.LABELLED_BINARY, type)) : List.of(),
            null,
            page.words()));
  }

  private LinkVerdict broken(LinkVerdict.Fault fault, String phrase) {
    return new LinkVerdict.Broken(
        fault, ObstacleClassifier.after(answer, Message.of(phrase, answer.status())));
  }
}
