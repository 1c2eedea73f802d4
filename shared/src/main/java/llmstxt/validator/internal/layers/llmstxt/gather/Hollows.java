package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Bodies;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.answer.Substance;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;

/**
 * Tells texts that are there, and hold nothing of what they stand for. A yes says what was seen.
 */
final class Hollows {
  /** In letters. A page's frame, such as "Last updated on…", may have nearly as many. */
  private static final int MORE_ON_THE_PAGE = 80;

  private static final int BESIDE_A_COMPONENT = 200;
  private static final int ONE_LINE = 300;
  private static final Pattern FULL_FILE =
      Pattern.compile("llms[-_](?:full|small|all|ctx(?:-full)?)\\.txt", CASE_INSENSITIVE);
  private static final Pattern PROGRAM_ERROR =
      Pattern.compile(
          "\\w*(?:Error|Exception)\\b.*|(?:at |File \").*\\d.*|Traceback.*|Failed to"
              + " .*|undefined|null|\\[object \\w+\\].*");

  private Hollows() {}

  static Outcome<Message> find(Fetcher fetcher, Answer.Served answer, Scope scope) {
    HttpUrl url = answer.asked();
    boolean isFull = FULL_FILE.matcher(Urls.fileName(url)).matches();
    if (answer.body().length > Substance.LONGEST_HOLLOW || !(isFull || Urls.isMarkdownFile(url))) {
      return sound(url);
    }
    Substance text = Substance.of(Bodies.text(answer.body()));
    return isFull ? inFullFile(url, text, scope) : inTwin(fetcher, url, text);
  }

  private static Outcome<Message> sound(HttpUrl url) {
    return Outcome.no(url, "has something to say");
  }

  /** One line may be all that a site of one page has. */
  private static Outcome<Message> inFullFile(HttpUrl url, Substance text, Scope scope) {
    if (text.lines().isEmpty()) {
      return Outcome.yes(Message.of("has no text beyond its headings"));
    }
    boolean isOneLine = text.lines().size() == 1 && text.letters() < ONE_LINE && scope.pages() > 1;
    return isOneLine
            || text.lines().stream().allMatch(line -> PROGRAM_ERROR.matcher(line).matches())
        ? Outcome.yes(Message.of("says only {}", text.lines().get(0)))
        : sound(url);
  }

  /** A short text is hollow only if the page that it is the twin of says more. */
  private static Outcome<Message> inTwin(Fetcher fetcher, HttpUrl url, Substance text) {
    boolean hasComponent = !text.component().isEmpty();
    int letters = text.letters();
    if (letters > (hasComponent ? BESIDE_A_COMPONENT : 0)) {
      return sound(url);
    }
    HttpUrl address = Urls.pageOf(url);
    Reading reading = Reading.ofLink(fetcher, Request.get(address, Limits.PAGE_BYTES));
    // Some hosts serve "guide.html" only under that name.
    if (reading.status() == 404 && Urls.fileName(address).matches("[^.]+")) {
      reading =
          Reading.ofLink(
              fetcher,
              Request.get(
                  address.newBuilder().encodedPath(address.encodedPath() + ".html").build(),
                  Limits.PAGE_BYTES));
    }
    Page page = reading.page();
    return reading
        .asTarget()
        .match(
            html ->
                page != null
                        && !page.saysNotFound()
                        && Urls.slug(html.url()).equals(Urls.slug(url))
                        && Substance.lettersOfPage(html)
                            >= Math.max(2 * letters, letters + MORE_ON_THE_PAGE)
                    ? Outcome.yes(
                        hasComponent
                            ? Message.of(
                                "has the component {} in place of the text that {} shows",
                                text.component(),
                                html.url())
                            : Message.of(
                                "has a title alone, and lacks the text that {} shows", html.url()))
                    : sound(url),
            Outcome::no,
            why -> why.mayPass() ? Outcome.unknown(why) : Outcome.no(why));
  }
}
