package llmstxt.validator.internal.answer;

import static java.util.Objects.requireNonNullElse;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.regex.Pattern;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Obstacle.Cause;
import llmstxt.validator.internal.evidence.Obstacle.Nature;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;

/** Tells from an answer what stands in the way of the thing that was asked for. */
public final class Obstacles {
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

  private Obstacles() {}

  /** The obstacle, or null if the answer is a success that nothing stands in front of. */
  static @Nullable Obstacle of(Answer.Served answer, @Nullable Page page) {
    int status = answer.status();
    boolean isGone = status == 404 || status == 410;
    if (isChallenge(answer) || (page != null && page.challenge() != Challenge.NONE && !isGone)) {
      return new Obstacle(
          Cause.BLOCKED,
          Nature.LASTING,
          "challenge",
          answer.asked(),
          Message.of("answers with a challenge that only a browser can pass"));
    }
    if (isGone) {
      return withStatus(answer, Cause.NOT_FOUND, Nature.CERTAIN, "not-found");
    }
    if (status / 100 == 5) {
      // 501 says that the server will never know the method.
      return withStatus(
          answer,
          Cause.SERVER_ERROR,
          status == 501 ? Nature.LASTING : Nature.PASSING,
          "server-error");
    }
    if (status == 429) {
      return withStatus(answer, Cause.BLOCKED, Nature.PASSING, "rate-limited");
    }
    if (status == 401 || isLogin(answer, page)) {
      return new Obstacle(
          Cause.LOGIN,
          Nature.LASTING,
          "login",
          answer.asked(),
          after(answer, Message.of("asks for a login")));
    }
    return answer.isSuccess()
        ? null
        : withStatus(
            answer, Cause.BLOCKED, status == 408 ? Nature.PASSING : Nature.LASTING, "blocked");
  }

  private static Obstacle withStatus(
      Answer.Served answer, Cause cause, Nature nature, String reason) {
    return new Obstacle(
        cause,
        nature,
        reason,
        answer.asked(),
        after(answer, Message.of("answers {}", answer.status())));
  }

  static Obstacle of(Answer.Failed failed) {
    Failure failure = failed.failure();
    Cause cause =
        switch (failure) {
          case TIMED_OUT, CUT_OFF, OUT_OF_TIME -> Cause.TIMED_OUT;
          case REDIRECT_LOOP, NEEDS_SHARED_COOKIE, BAD_REDIRECT, FORBIDDEN_ADDRESS ->
              Cause.BAD_REDIRECT;
          default -> Cause.UNREACHABLE;
        };
    Nature nature =
        switch (failure) {
          case CUT_OFF, OUT_OF_TIME -> Nature.OUT_OF_TIME;
          case OVER_BUDGET, HOST_LIMIT, OFFLINE, NOT_OPENED, BUSY -> Nature.OUT_OF_BUDGET;
          case IPV6_ONLY, PRIVATE_HERE, PROXY_ONLY, UNREADABLE_BODY, NEEDS_SHARED_COOKIE ->
              Nature.LASTING;
          default -> failure.isCertain() ? Nature.CERTAIN : Nature.PASSING;
        };
    Message seen = Message.of(failure.phrase());
    return new Obstacle(
        cause,
        nature,
        Texts.id(failure == Failure.CUT_OFF ? Failure.TIMED_OUT : failure),
        failed.asked(),
        failure == Failure.REDIRECT_LOOP || failure == Failure.NEEDS_SHARED_COOKIE
            ? seen
            : after(failed, seen));
  }

  /** For what may lie in the part of an answer that was not read. */
  public static Obstacle tooLarge(Answer answer) {
    return Obstacle.unseen(
        Nature.LASTING,
        "too-large",
        answer.asked(),
        Message.of("is larger than this checker reads"));
  }

  /** The phrase, after the redirect if there was one. */
  public static Message after(Answer answer, Message phrase) {
    return answer.wasRedirected()
        ? Message.of("redirects to {}, which {}", answer.url(), phrase)
        : phrase;
  }

  static boolean isChallenge(Answer.Served answer) {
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
}
