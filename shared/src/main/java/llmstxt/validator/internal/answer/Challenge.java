package llmstxt.validator.internal.answer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.fetch.Answer;

/** How surely a page is a bot wall, and not the page that was asked for. */
public enum Challenge {
  NONE,
  /** Its title starts as a wall's does, as "Access denied errors" does too. */
  TITLE_STARTS_SO,
  /** A whole part of its title is a wall's. */
  TITLE_IS_SO,
  /** It has a wall's code, or a header that says so. */
  CERTAIN;

  private static final Pattern TITLE =
      Pattern.compile(
          "just a moment|attention required|checking your browser|vercel security checkpoint|making"
              + " sure you.re not a bot|ddos-guard|pardon our interruption|human verification|bot"
              + " verification|are you a (?:robot|human)|verify(?:ing)? (?:that )?you are (?:a"
              + " )?human|one moment, please|client challenge|access denied",
          CASE_INSENSITIVE);

  private static final Pattern END_OF_PART = Pattern.compile("[\\s.!?…]*+(?:$|[-–—|:·(])");

  /** Cloudflare also puts a script under "challenge-platform/scripts" into ordinary pages. */
  private static final Pattern CODE =
      Pattern.compile(
          "_cf_chl_opt|/cdn-cgi/challenge-platform/(?!scripts/|h/\\w+/scripts/)|captcha-delivery\\.com|/\\.well-known/sgcaptcha|px-captcha|Incapsula"
              + " incident|awsWafCookieDomainList");

  /** A language switch does this too, so it counts only in a page that has nothing else. */
  private static final Pattern COOKIE_TEST =
      Pattern.compile("document\\.cookie.{0,200}location\\.(?:reload|href)");

  private static final int SHORT_CODE = 1500;

  /** For a page with little text. */
  static Challenge of(Answer.Served answer, String title, boolean hasText) {
    String code = new String(answer.body(), ISO_8859_1);
    if (Obstacles.isChallenge(answer)
        || CODE.matcher(code).find()
        || (!hasText
            && title.isEmpty()
            && code.length() < SHORT_CODE
            && COOKIE_TEST.matcher(code).find())) {
      return CERTAIN;
    }
    Matcher start = TITLE.matcher(title);
    if (!start.lookingAt()) {
      return NONE;
    }
    return END_OF_PART.matcher(title.substring(start.end())).lookingAt()
        ? TITLE_IS_SO
        : TITLE_STARTS_SO;
  }
}
