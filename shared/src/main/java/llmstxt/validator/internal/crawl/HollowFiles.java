package llmstxt.validator.internal.crawl;

import static java.util.Objects.requireNonNull;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/**
 * Detects a hollow file: Markdown that lacks the content of the page, or pages, that it stands for.
 */
final class HollowFiles {
  /**
   * How many more letters the HTML page must have. A theme's own text, such as "Last updated on…",
   * may add nearly as many.
   */
  private static final int MORE_ON_THE_PAGE = 80;

  private static final int BESIDE_A_COMPONENT = 200;
  private static final int ONE_LINE = 300;
  private static final Pattern FULL_FILE =
      Pattern.compile("llms[-_](?:full|small|all|ctx(?:-full)?)\\.txt", CASE_INSENSITIVE);

  private final SiteScope scope;
  private final MarkdownPairs pairs;

  HollowFiles(SiteScope scope, MarkdownPairs pairs) {
    this.scope = scope;
    this.pairs = pairs;
  }

  /** The file's address if it has its content. A no says what was seen instead. */
  Outcome<HttpUrl> check(Answer answer, PageSummary text) {
    HttpUrl url = answer.asked();
    if (text.tokens() > Texts.estimateTokens(PageSummary.ENOUGH_LETTERS)) {
      return Outcome.yes(url);
    }
    if (FULL_FILE.matcher(Urls.fileName(url)).matches()) {
      return ofFullFile(url, text);
    }
    boolean saysSomething = text.letters() > (text.component().isEmpty() ? 0 : BESIDE_A_COMPONENT);
    return saysSomething || !Urls.isMarkdownFile(url) ? Outcome.yes(url) : ofTwin(url, text);
  }

  /** One line may be all that a site of one page has. */
  private Outcome<HttpUrl> ofFullFile(HttpUrl url, PageSummary text) {
    if (text.letters() == 0) {
      return hollow(url, Message.of("has no text beyond its headings"));
    }
    return text.has(PageSummary.Sign.ONLY_ERRORS)
            || (text.has(PageSummary.Sign.ONE_LINE)
                && text.firstLine().length() < ONE_LINE
                && scope.pages() > 1)
        ? hollow(url, Message.of("says only {}", text.firstLine()))
        : Outcome.yes(url);
  }

  /** A short text is hollow only if its HTML page says clearly more. */
  private Outcome<HttpUrl> ofTwin(HttpUrl url, PageSummary text) {
    return pairs
        .pageOf(url, text.heading(), MarkdownPairs.Search.ALL)
        .match(
            other -> {
              HttpUrl shown = other.answer().url();
              return requireNonNull(other.summary()).letters()
                      < Math.max(2 * text.letters(), text.letters() + MORE_ON_THE_PAGE)
                  ? Outcome.yes(url)
                  : hollow(
                      url,
                      text.component().isEmpty()
                          ? Message.of("has a title alone, and lacks the text that {} shows", shown)
                          : Message.of(
                              "has the component {} in place of the text that {} shows",
                              text.component(),
                              shown));
            },
            none -> Outcome.yes(url),
            Outcome::unknown);
  }

  private static Outcome<HttpUrl> hollow(HttpUrl url, Message seen) {
    return Outcome.no(Obstacle.of(Reason.HOLLOW, url, seen));
  }
}
