package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.LinkChecker;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.crawl.SiteScope;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.FetchTool;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.page.HtmlConverter;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.PageView;
import okhttp3.HttpUrl;

/** Gets one listed page as an agent does. */
public final class PageViewer {
  private static final int SHOWN_CHARACTERS = 300_000;
  private static final Duration CONVERSION_TIME = Duration.ofSeconds(4);

  private final Crawl crawl;
  private final Document file;
  private final HttpUrl url;
  private final LinkChecker checker;
  private final LinkContexts contexts = new LinkContexts();

  private PageViewer(Crawl crawl, Document file, HttpUrl url) {
    this.crawl = crawl;
    this.file = file;
    this.url = url;
    checker = new LinkChecker(crawl, SiteScope.of(file));
    contexts.add(file);
  }

  /**
   * Asks for the page only once the file is seen to link to it.
   *
   * @throws InvalidInputException if it does not, or cannot be read
   */
  public static PageView view(Crawl crawl, HttpUrl file, HttpUrl url) {
    Outcome<Answer.Served> answer = FileReader.asText(crawl.get(Purpose.LLMS_TXT, file), null);
    if (!(answer instanceof Outcome.Yes<Answer.Served> text)) {
      Obstacle why =
          answer instanceof Outcome.No<Answer.Served> no
              ? no.why()
              : answer.unanswered().orElseThrow();
      throw new InvalidInputException(
          why.reason() == Reason.HOST_LIMIT ? why.reason().id() : "file-not-read",
          "The llms.txt could not be read, so the page was not asked for. " + why.sentence());
    }
    Document document = FileReader.read(text.value(), null).document();
    if (!document.targets().containsKey(url)) {
      throw new InvalidInputException(
          "page-not-listed",
          Texts.quote(file)
              + " does not link to "
              + Texts.quote(url)
              + ". Only a listed page is shown.");
    }
    return new PageViewer(crawl, document, url).view();
  }

  private PageView view() {
    return checker
        .ask(Purpose.MARKDOWN_PREFERRED, contexts.of(url))
        .verdict()
        .works(url)
        .then(
            ok -> {
              // The link's check keeps no body.
              Fetched whole =
                  crawl.send(
                      Purpose.WHOLE_PAGE,
                      Purpose.MARKDOWN_PREFERRED.request(url).upTo(Limits.PAGE_BYTES));
              return whole
                  .outcome()
                  .map(answer -> view(answer, requireNonNull(whole.summary()).kind()));
            })
        .match(
            view -> view,
            why -> noText(url, "broken", why.reason().id(), "The page is dead. " + why.sentence()),
            why ->
                noText(
                    url,
                    "unverified",
                    why.reason().id(),
                    "We could not tell what an agent gets. " + why.sentence()));
  }

  private PageView view(Answer.Served answer, Content.Kind kind) {
    return switch (kind) {
      case HTML, SHELL -> converted(answer, kind);
      case MARKDOWN -> asServed(answer, "markdown", "Markdown");
      case TEXT -> asServed(answer, "text", "text");
      case BINARY, UNREAD ->
          noText(
              answer.url(), "ok", "not-text", "The link works, and gives a file that is not text.");
    };
  }

  private PageView asServed(Answer.Served answer, String form, String name) {
    return withText(
        answer,
        form,
        "The site answers with " + name + ", which is handed on as it is.",
        new String(answer.body(), requireNonNullElse(answer.type().charset(), UTF_8)),
        !answer.truncated());
  }

  private PageView converted(Answer.Served answer, Content.Kind kind) {
    Optional<HtmlConverter.Converted> page =
        crawl
            .inTurn(
                () ->
                    HtmlConverter.convert(
                        answer, crawl.fetcher().deadline().within(CONVERSION_TIME)))
            .flatMap(result -> result);
    if (page.isEmpty()) {
      return noText(
          answer.url(),
          "ok",
          "not-converted",
          "The link works, but its HTML is nested too deeply, or is too large, for our converter to"
              + " finish in time. An agent's own converter may manage it.");
    }
    return withText(
        answer,
        "converted-html",
        "The site answers with HTML. We converted the whole page with flexmark, which stands in for"
            + " each tool's own converter, so their text and their cuts will differ."
            + (kind == Content.Kind.SHELL ? " The page needs JavaScript to show its text." : ""),
        page.get().text(),
        page.get().isWhole());
  }

  private PageView withText(
      Answer.Served answer, String form, String message, String text, boolean isWhole) {
    int shown = new FetchTool.Cut(SHOWN_CHARACTERS, FetchTool.Unit.CHARACTERS, 0).in(text);
    boolean leavesHost = !Urls.sameSite(url, answer.url());
    return new PageView(
        address(answer.url()),
        "ok",
        null,
        message
            + (isWhole ? "" : " The page is larger than this checker reads, so its end is missing.")
            + (shown < text.length()
                ? " Only the first " + Texts.count(shown, "character") + " are shown."
                : ""),
        form,
        text.substring(0, shown),
        text.length(),
        isWhole,
        Stream.of(FetchTool.values()).map(tool -> reader(tool, text, leavesHost)).toList(),
        new LostPieces(crawl, checker, contexts).of(url, file));
  }

  private static PageView.Reader reader(FetchTool tool, String text, boolean leavesHost) {
    boolean stops = leavesHost && !tool.followsToOtherHost;
    int end = stops || tool.cut == null ? text.length() : tool.cut.in(text);
    boolean isCut = end < text.length();
    return new PageView.Reader(
        tool.label,
        tool.asOf,
        tool.cut == null ? null : tool.cut.words(),
        tool.htmlBecomes,
        isCut ? end : null,
        isCut ? 1 + (int) text.chars().limit(end).filter(c -> c == '\n').count() : null,
        stops);
  }

  private static PageView noText(HttpUrl url, String verdict, String reason, String message) {
    return new PageView(address(url), verdict, reason, message, null, null, null, null, null, null);
  }

  private static String address(HttpUrl url) {
    return Texts.clean(url.toString(), Limits.URL_LENGTH);
  }
}
