package llmstxt.validator.internal.answer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.regex.Pattern.CASE_INSENSITIVE;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.Words;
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
 * @param isDubious whether it has a mark that error pages have, and many sound pages too
 * @param describedBy the llms.txt that the page names
 * @param twin the Markdown version that the page names
 * @param forwardsTo where the page leads, if it is a stub that only forwards
 * @param generator the tools that the page says it was made with
 */
public record Page(
    String title,
    String heading,
    Words words,
    int textBytes,
    String fingerprint,
    boolean isShell,
    boolean saysNotFound,
    boolean asksForPassword,
    Challenge challenge,
    boolean isNoIndex,
    boolean isDubious,
    String generator,
    @Nullable HttpUrl describedBy,
    @Nullable HttpUrl twin,
    @Nullable HttpUrl canonical,
    @Nullable HttpUrl sitemap,
    @Nullable HttpUrl aiCatalog,
    @Nullable HttpUrl forwardsTo) {
  private static final int SHELL_TEXT = 60;
  private static final int SHORT_TEXT = 1500;
  private static final Pattern VOLATILE =
      Pattern.compile("[0-9a-f-]{12,}+|\\d++:\\d\\d(?::\\d\\d)?");
  private static final Pattern LOADING =
      Pattern.compile("(?:|.*(?:loading|javascript|please wait).*)", CASE_INSENSITIVE);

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
    Landmarks marks = new Landmarks(html);
    String heading = marks.named("h1").findFirst().map(h1 -> Texts.clean(h1.text())).orElse("");
    boolean hasScript =
        marks
            .named("script")
            .anyMatch(
                script ->
                    script.hasAttr("src") || !Texts.lower(script.attr("type")).contains("json"));
    boolean password =
        marks.named("input").anyMatch(input -> input.attr("type").equalsIgnoreCase("password"));
    boolean noIndex =
        Texts.lower(marks.content("name", "robots") + answer.header("X-Robots-Tag"))
            .contains("noindex");
    List<Pointer> pointers = Pointer.of(answer, marks.named("link").toList());
    HttpUrl forwardsTo = Forwarding.target(marks, answer.url());
    Element body = html.body();
    marks.named("noscript", "template", "svg").forEach(Element::remove);
    List<Element> frame =
        Stream.concat(
                marks.named("nav", "aside"),
                marks.named("header", "footer").filter(part -> body.equals(part.parent())))
            .filter(part -> part.ownerDocument() != null)
            .toList();
    frame.forEach(Element::remove);
    String text = body.text();
    // The frame's words matter only in a page that has next to none of its own.
    String all =
        text.length() < SHELL_TEXT
            ? Texts.clean(frame.stream().map(Element::text).collect(joining(" ")) + " " + text)
            : text;
    boolean whole = Html.isWhole(html);
    boolean isShort = whole && text.length() < SHORT_TEXT;
    boolean shell =
        whole
            && hasScript
            && all.length() < SHELL_TEXT
            && heading.isEmpty()
            && (LOADING.matcher(all).matches() || title.contains(all));
    boolean notFound =
        (NotFound.isTitle(title) && (isShort || NotFound.isTitle(heading)))
            || (isShort && NotFound.isTitle(heading.isEmpty() ? text : heading));
    return new Page(
        title,
        heading,
        WordsReader.ofPage(marks, body, title, heading, Html.mayBeGarbled(html)),
        text.getBytes(UTF_8).length,
        whole || !text.isEmpty()
            ? fingerprint(title + "\n" + text, answer.asked())
            : answer.asked().toString(),
        shell,
        notFound,
        password,
        isShort ? Challenge.of(answer, title, !all.isEmpty()) : Challenge.NONE,
        noIndex,
        noIndex || (isShort && NotFound.isHintedIn(title + " " + text, answer.asked())),
        Texts.clean(
            marks
                .meta("name", "generator")
                .map(meta -> meta.attr("content"))
                .collect(joining(", "))),
        Pointer.llmsTxt(pointers),
        Pointer.markdown(pointers),
        Pointer.first(pointers, "canonical"),
        Pointer.first(pointers, "sitemap"),
        Pointer.first(pointers, "ai-catalog"),
        isShort && !notFound ? forwardsTo : null);
  }

  /** An error page often repeats the path that was asked for, a request id or the time. */
  public static String fingerprint(String text, HttpUrl asked) {
    String path = asked.encodedPath();
    String plain = path.length() > 1 ? text.replace(asked.toString(), "").replace(path, "") : text;
    return Texts.digest(steady(plain));
  }

  /** The text without request ids and times. */
  static String steady(String text) {
    // The pattern is slow, so it sees only the runs of characters in which it can match.
    StringBuilder steady = new StringBuilder(text.length());
    int copied = 0;
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      char c = i < text.length() ? text.charAt(i) : ' ';
      if ((c < '0' || c > ':') && (c < 'a' || c > 'f') && c != '-') {
        if (i - start >= "0:00".length()) {
          steady
              .append(text, copied, start)
              .append(VOLATILE.matcher(text.substring(start, i)).replaceAll(""));
          copied = i;
        }
        start = i + 1;
      }
    }
    return steady.append(text, copied, text.length()).toString();
  }
}
