package llmstxt.validator.internal.page;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.WordList;

/** How sure we are that a page is a bot challenge, and not the page that was requested. */
public enum Challenge {
  NONE,
  /** Its title starts like a challenge's, but so does an article on "Access denied errors". */
  TITLE_STARTS_SO,
  /** A whole segment of its title, between separators, is a known challenge title. */
  TITLE_IS_SO,
  /** It has a known challenge script, or a header that declares a challenge. */
  CERTAIN;

  private static final Pattern TITLE = WordList.named("challenge-titles");

  private static final Pattern END_OF_PART = Pattern.compile("[\\s.!?…]*+(?:$|[-–—|:·(])");

  /** Cloudflare also puts a script under "challenge-platform/scripts" into ordinary pages. */
  private static final Pattern CODE =
      Pattern.compile(
          "_cf_chl_opt|/cdn-cgi/challenge-platform/(?!scripts/|h/\\w+/scripts/)|captcha-delivery\\.com|/\\.well-known/sgcaptcha|px-captcha|Incapsula"
              + " incident|awsWafCookieDomainList");

  /** Sets a cookie and reloads. A language switch does too, so it counts only on an empty page. */
  private static final Pattern COOKIE_TEST =
      Pattern.compile("document\\.cookie.{0,200}location\\.(?:reload|href)");

  private static final int SHORT_CODE = 1500;

  /** Whether a response header declares a bot challenge. */
  public static boolean isDeclaredBy(Answer.Served answer) {
    return answer.header("cf-mitigated").equals("challenge")
        || answer.header("x-vercel-mitigated").equals("challenge")
        || answer.header("sg-captcha").equals("challenge")
        || answer.header("x-amzn-waf-action").matches("challenge|captcha");
  }

  /** Call this only for a page with little text. */
  static Challenge of(Answer.Served answer, String title, boolean hasText) {
    String code = new String(answer.body(), ISO_8859_1);
    if (isDeclaredBy(answer)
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
