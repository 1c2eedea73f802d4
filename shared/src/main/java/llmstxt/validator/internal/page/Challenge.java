package llmstxt.validator.internal.page;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.WordList;

/** How surely a page is a bot wall, and not the page that was asked for. */
public enum Challenge {
  NONE,
  /** Its title starts as a wall's does, as "Access denied errors" does too. */
  TITLE_STARTS_SO,
  /** A whole part of its title is a wall's. */
  TITLE_IS_SO,
  /** It has a wall's code, or a header that says so. */
  CERTAIN;

  private static final Pattern TITLE = WordList.named("challenge-titles");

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

  /** Whether a header says that the answer is a wall. */
  public static boolean isDeclaredBy(Answer.Served answer) {
    return answer.header("cf-mitigated").equals("challenge")
        || answer.header("x-vercel-mitigated").equals("challenge")
        || answer.header("sg-captcha").equals("challenge")
        || answer.header("x-amzn-waf-action").matches("challenge|captcha");
  }

  /** For a page with little text. */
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
