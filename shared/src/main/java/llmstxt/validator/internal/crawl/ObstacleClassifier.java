package llmstxt.validator.internal.crawl;

import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.FolderTransport;
import llmstxt.validator.internal.page.Challenge;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.WordList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link Obstacle} in a response: a failure, an error status, a bot challenge or a login.
 */
public final class ObstacleClassifier {
  private static final Pattern LOGIN_PATH = WordList.named("login-paths");
  private static final Pattern LOGIN_TITLE = WordList.named("login-titles");

  private ObstacleClassifier() {}

  /**
   * The obstacle, or null if the answer is a success and is not a bot challenge or a login page.
   */
  static @Nullable Obstacle of(Answer any, @Nullable PageSummary page) {
    if (!(any instanceof Answer.Served answer)) {
      return of((Answer.Failed) any);
    }
    int status = answer.status();
    boolean isGone = status == 404 || status == 410;
    if (Challenge.isDeclaredBy(answer)
        || (page != null && page.challenge() != Challenge.NONE && !isGone)) {
      return Obstacle.of(
          Reason.CHALLENGE,
          answer.asked(),
          "answers with a challenge that only a browser can pass");
    }
    if (!isGone && status < 500 && status != 429 && (status == 401 || isLogin(answer, page))) {
      return login(answer);
    }
    if (answer.isSuccess()) {
      return null;
    }
    Reason reason =
        isGone
            ? Reason.NOT_FOUND
            : status >= 500
                ? Reason.SERVER_ERROR
                : status == 429 ? Reason.RATE_LIMITED : Reason.BLOCKED;
    Message seen =
        FolderTransport.missingFile(answer)
            .map(file -> Message.of("is not in the build: there is no {}", file))
            .orElse(Message.of("answers {}", status));
    Obstacle usual = Obstacle.of(reason, answer.asked(), after(answer, seen));
    // 501 says that the server will never know the method, and 408 that it waited too long.
    return status == 501
        ? usual.with(Obstacle.Nature.LASTING)
        : status == 408 ? usual.with(Obstacle.Nature.PASSING) : usual;
  }

  private static Obstacle of(Answer.Failed failed) {
    Failure failure = failed.failure();
    Message seen = Message.of(failure.phrase());
    boolean isLoop = failure == Failure.REDIRECT_LOOP || failure == Failure.NEEDS_SHARED_COOKIE;
    return failure == Failure.CUT_OFF
        ? Obstacle.of(Reason.TIMED_OUT, failed.asked(), after(failed, seen))
            .with(Obstacle.Nature.OUT_OF_TIME)
        : Obstacle.of(
            Reason.valueOf(failure.name()), failed.asked(), isLoop ? seen : after(failed, seen));
  }

  static Obstacle login(Answer answer) {
    return Obstacle.of(Reason.LOGIN, answer.asked(), after(answer, Message.of("asks for a login")));
  }

  /** The phrase, preceded by "redirects to URL, which" if there was a redirect. */
  public static Message after(Answer answer, Message phrase) {
    return answer.wasRedirected()
        ? Message.of("redirects to {}, which {}", answer.url(), phrase)
        : phrase;
  }

  /**
   * A link to a login page works, and so does a page that has a login box in its corner. A redirect
   * to another page that holds little but a password field is a login in any language.
   */
  private static boolean isLogin(Answer.Served answer, @Nullable PageSummary page) {
    if (LOGIN_PATH.matcher(answer.asked().encodedPath()).find()) {
      return false;
    }
    if (answer.wasRedirected() && LOGIN_PATH.matcher(answer.url().encodedPath()).find()) {
      return true;
    }
    if (page != null && asksForEmailFirst(answer, page)) {
      return true;
    }
    return page != null
        && page.has(PageSummary.Sign.PASSWORD_FIELD)
        && (LOGIN_TITLE.matcher(page.title() + " " + page.heading()).find()
            || (page.has(PageSummary.Sign.SHORT)
                && !Urls.slug(answer.url()).equals(Urls.slug(answer.asked()))));
  }

  /**
   * The first step of a single sign-on. Unlike a newsletter form, it is given the address to return
   * to.
   */
  private static boolean asksForEmailFirst(Answer.Served answer, PageSummary page) {
    String query = answer.url().query();
    return page.has(PageSummary.Sign.EMAIL_FIELD)
        && page.has(PageSummary.Sign.SHORT)
        && !page.has(PageSummary.Sign.SAYS_NOT_FOUND)
        && !Urls.slug(answer.url()).equals(Urls.slug(answer.asked()))
        && query != null
        && query.contains(Urls.decodedPath(answer.asked()));
  }
}
