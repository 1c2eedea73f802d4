package llmstxt.validator.internal.answer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * The little that is kept of an HTML page.
 *
 * @param fingerprint equal for two pages that say the same, whatever address each was asked at
 * @param describedBy the llms.txt that the page names
 * @param twin the Markdown version that the page names
 */
public record Page(
    String title,
    String heading,
    String description,
    int textBytes,
    String fingerprint,
    boolean isShell,
    boolean saysNotFound,
    boolean asksForPassword,
    boolean isChallenge,
    boolean isNoIndex,
    @Nullable HttpUrl describedBy,
    @Nullable HttpUrl twin) {
  private static final int SHELL_TEXT = 60;
  private static final int SHORT_TEXT = 1500;
  private static final Pattern VOLATILE =
      Pattern.compile("[0-9a-f-]{12,}+|\\d++:\\d\\d(?::\\d\\d)?");
  private static final Pattern LOADING =
      Pattern.compile("(?:|.*(?:loading|javascript|please wait).*)", CASE_INSENSITIVE);
  private static final Pattern CHALLENGE_TITLE =
      Pattern.compile(
          "just a moment|attention required|checking your browser|vercel security checkpoint|making"
              + " sure you.re not a bot|ddos-guard|pardon our interruption|human verification|bot"
              + " verification|are you a (?:robot|human)|verify(?:ing)? (?:that )?you are (?:a"
              + " )?human|one moment, please|client challenge|access denied",
          CASE_INSENSITIVE);

  /** Cloudflare also puts a script under "challenge-platform/scripts" into ordinary pages. */
  private static final Pattern CHALLENGE_CODE =
      Pattern.compile(
          "_cf_chl_opt|/cdn-cgi/challenge-platform/(?!scripts/|h/\\w+/scripts/)|captcha-delivery\\.com|/\\.well-known/sgcaptcha|px-captcha|Incapsula"
              + " incident|awsWafCookieDomainList");

  /** A language switch does this too, so it counts only in a page that has nothing else. */
  private static final Pattern COOKIE_TEST =
      Pattern.compile("document\\.cookie.{0,200}location\\.(?:reload|href)");

  /** The page, or null if the answer is not HTML. */
  static @Nullable Page of(Answer.Served answer) {
    return Bodies.isHtml(answer) ? Html.read(answer, html -> read(html, answer)) : null;
  }

  /** The page of an answer that is HTML, or nothing if the deadline comes first. */
  static Optional<Page> before(Deadline deadline, Answer.Served answer) {
    return Html.inTurn(deadline, () -> read(Html.parse(answer), answer));
  }

  private static Page read(org.jsoup.nodes.Document html, Answer.Served answer) {
    String title = Texts.clean(html.title());
    Element h1 = html.selectFirst("h1");
    String heading = h1 == null ? "" : Texts.clean(h1.text());
    boolean hasScript = html.selectFirst("script[src], script:not([type*=json])") != null;
    boolean password = html.selectFirst("input[type=password]") != null;
    String description = html.select("meta[name=description]").attr("content");
    description =
        Texts.clean(
            description.isBlank()
                ? html.select("meta[property=og:description]").attr("content")
                : description);
    boolean noIndex =
        Texts.lower(
                html.select("meta[name=robots]").attr("content") + answer.header("X-Robots-Tag"))
            .contains("noindex");
    List<Pointer> pointers = Pointer.of(answer, html);

    html.select("noscript, template, svg").remove();
    String all = html.body().text();
    html.select("nav, aside, body > header, body > footer").remove();
    String text = html.body().text();
    boolean whole = Html.isWhole(answer);
    boolean isShort = whole && text.length() < SHORT_TEXT;
    boolean shell =
        whole
            && hasScript
            && all.length() < SHELL_TEXT
            && heading.isEmpty()
            && (LOADING.matcher(all).matches() || title.contains(all));
    String code = isShort ? new String(answer.body(), ISO_8859_1) : "";
    boolean challenge =
        isShort
            && (CHALLENGE_TITLE.matcher(title).lookingAt()
                || CHALLENGE_CODE.matcher(code).find()
                || (all.isEmpty()
                    && title.isEmpty()
                    && code.length() < SHORT_TEXT
                    && COOKIE_TEST.matcher(code).find()));
    boolean notFound =
        (NotFound.isTitle(title) && (isShort || NotFound.isTitle(heading)))
            || (isShort && NotFound.isTitle(heading.isEmpty() ? text : heading));
    return new Page(
        title,
        heading,
        description,
        text.getBytes(UTF_8).length,
        whole || !text.isEmpty()
            ? fingerprint(title + "\n" + text, answer.asked())
            : answer.asked().toString(),
        shell,
        notFound,
        password,
        challenge,
        noIndex,
        Pointer.llmsTxt(pointers),
        Pointer.markdown(pointers));
  }

  /** An error page often repeats the path that was asked for, a request id or the time. */
  public static String fingerprint(String text, HttpUrl asked) {
    String path = asked.encodedPath();
    String plain = path.length() > 1 ? text.replace(asked.toString(), "").replace(path, "") : text;
    return Texts.digest(VOLATILE.matcher(plain).replaceAll(""));
  }
}
