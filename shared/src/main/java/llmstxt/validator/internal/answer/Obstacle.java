package llmstxt.validator.internal.answer;

import static java.util.Objects.requireNonNullElse;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.regex.Pattern;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Why an answer is not the thing that was asked for. Files, links, cards and pages share it.
 *
 * @param reason its stable name
 * @param seen completes a sentence whose subject is the address that was asked
 */
public record Obstacle(NoFile.Cause cause, String reason, Message seen) {
  private static final Pattern LOGIN_PATH =
      Pattern.compile(
          "(?:^|/)(?:(?:wp-|auth[-_]?)?log[-_]?[io]n|sign[-_]?in|sso|authorize|ServiceLogin)(?:\\.\\w+)?(?:/identifier)?/?$|/cdn-cgi/access/login/|/sso-api$",
          CASE_INSENSITIVE);
  private static final Pattern LOGIN_TITLE =
      Pattern.compile(
          "\\b(?:log ?in|sign ?in|(?:password|authentication)"
              + " (?:required|protected)|anmelden|connexion)\\b",
          CASE_INSENSITIVE);
  private static final Pattern RETURN_TO =
      Pattern.compile(
          "(?:^|&)(?:next|return\\w*|redirect\\w*|continue|callbackUrl)=", CASE_INSENSITIVE);

  /** The obstacle, or null if the answer is a success that nothing stands in front of. */
  public static @Nullable Obstacle of(Answer answer) {
    return of(answer, answer instanceof Answer.Served served ? Page.of(served) : null);
  }

  public static @Nullable Obstacle of(Answer answer, @Nullable Page page) {
    if (!(answer instanceof Answer.Served served)) {
      return of((Answer.Failed) answer);
    }
    int status = served.status();
    if (isChallenge(served)
        || (page != null && page.isChallenge() && status != 404 && status != 410)) {
      return new Obstacle(
          NoFile.Cause.BLOCKED,
          "challenge",
          Message.of("answers with a challenge that only a browser can pass"));
    }
    if (status == 404 || status == 410) {
      return new Obstacle(
          NoFile.Cause.NOT_FOUND, "not-found", after(answer, Message.of("answers {}", status)));
    }
    if (status == 401 || isLogin(served, page)) {
      return new Obstacle(
          NoFile.Cause.LOGIN, "login", after(answer, Message.of("asks for a login")));
    }
    if (served.isSuccess()) {
      return null;
    }
    Message seen = after(answer, Message.of("answers {}", status));
    if (status / 100 == 5) {
      return new Obstacle(NoFile.Cause.SERVER_ERROR, "server-error", seen);
    }
    return new Obstacle(NoFile.Cause.BLOCKED, status == 429 ? "rate-limited" : "blocked", seen);
  }

  public static Obstacle of(Answer.Failed failed) {
    NoFile.Cause cause =
        switch (failed.failure()) {
          case TIMED_OUT, CUT_OFF, OUT_OF_TIME -> NoFile.Cause.TIMED_OUT;
          case REDIRECT_LOOP, BAD_REDIRECT, FORBIDDEN_ADDRESS -> NoFile.Cause.BAD_REDIRECT;
          default -> NoFile.Cause.UNREACHABLE;
        };
    Message seen = Message.of(failed.failure().phrase());
    return new Obstacle(
        cause,
        Texts.id(failed.failure() == Failure.CUT_OFF ? Failure.TIMED_OUT : failed.failure()),
        failed.failure() == Failure.REDIRECT_LOOP ? seen : after(failed, seen));
  }

  /** The phrase, after the redirect if there was one. */
  public static Message after(Answer answer, Message phrase) {
    return answer.wasRedirected()
        ? Message.of("redirects to {}, which {}", answer.url(), phrase)
        : phrase;
  }

  private static boolean isChallenge(Answer.Served answer) {
    return answer.header("cf-mitigated").equals("challenge")
        || answer.header("x-vercel-mitigated").equals("challenge")
        || answer.header("sg-captcha").equals("challenge")
        || answer.header("x-amzn-waf-action").matches("challenge|captcha");
  }

  /** A link to a login page works, and so does a page that has a login box in its corner. */
  private static boolean isLogin(Answer.Served answer, @Nullable Page page) {
    if (LOGIN_PATH.matcher(answer.asked().encodedPath()).find()) {
      return false;
    }
    boolean password = page != null && page.asksForPassword();
    boolean sentToLogin =
        answer.wasRedirected() && LOGIN_PATH.matcher(answer.url().encodedPath()).find();
    boolean comesBack =
        answer.wasRedirected()
            && RETURN_TO.matcher(requireNonNullElse(answer.url().encodedQuery(), "")).find();
    return sentToLogin
        || (password && comesBack)
        || (page != null
            && password
            && LOGIN_TITLE.matcher(page.title() + " " + page.heading()).find());
  }

  /** The obstacle as the reason that there is no file at this address. */
  public NoFile at(HttpUrl url) {
    return new NoFile(cause, reason, url, Message.of("{} {}.", url, seen), null);
  }
}
