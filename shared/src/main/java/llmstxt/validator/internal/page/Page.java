package llmstxt.validator.internal.page;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Decoder;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.Leftover;
import llmstxt.validator.internal.evidence.PageSize;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.ContentType;
import org.jspecify.annotations.Nullable;

/**
 * An answer's body, parsed once. HTML and Markdown give the same value.
 *
 * @param heading its first H1
 * @param description its meta description, or that of its front matter
 * @param passages its own text: not the site's navigation, header or footer
 * @param links those in its own text
 * @param anchors the names that a fragment can point to
 * @param generator the tools that it says it was made with
 * @param leftovers what a generator left in its Markdown
 * @param unshown what its Markdown holds beside text: front matter, tags and the names of pictures
 * @param size null if an agent's first read holds all of it
 * @param markup what its HTML holds beside text, where that was asked for
 */
public record Page(
    Content.Kind kind,
    String title,
    String heading,
    String language,
    String description,
    List<Passage> passages,
    List<Link> links,
    List<String> anchors,
    Pointers pointers,
    String generator,
    List<Leftover> leftovers,
    String unshown,
    @Nullable PageSize size,
    Set<Trait> traits,
    @Nullable Markup markup) {
  /**
   * A link's target, as written or joined to the page's {@code <base>}, and its line in the source.
   * The line is 0 for a link that the theme added.
   */
  public record Link(String target, int line) {}

  /** Facts that the parser noted apart from the text. */
  public enum Trait {
    /** A size or time limit stopped us before its end. */
    CUT,
    /** Only a header names its legacy encoding, so its characters beyond ASCII may be wrong. */
    MAY_BE_GARBLED,
    NO_INDEX,
    PASSWORD_FIELD,
    EMAIL_FIELD,
    /** Its text or one of its links names an llms.txt, within an agent's first read. */
    NAMES_INDEX,
    /** It has no text at all, not even in its navigation. */
    BLANK
  }

  /** How much of a body is enough to sniff its type. */
  public static final int START_BYTES = 4096;

  /** With {@code withMarkup}, any body with an HTML Content-Type is parsed as HTML. */
  public static Page of(Answer.Served answer, boolean withMarkup) {
    String start = Bodies.start(answer.body());
    ContentType type = answer.type();
    if (Bodies.isHtml(start, type) || (withMarkup && type.isHtml())) {
      return HtmlReader.read(answer, withMarkup);
    }
    if (type.isMedia() || Decoder.isBinary(start)) {
      return unparsed(Content.Kind.BINARY, "", answer);
    }
    boolean isMarkdown =
        type.isMarkdown()
            || Urls.isMarkdownFile(answer.url())
            || start.startsWith("# ")
            || (type.isPlain() && start.contains("\n# "));
    return isMarkdown || type.isPlain()
        ? MarkdownReader.read(answer, isMarkdown ? Content.Kind.MARKDOWN : Content.Kind.TEXT)
        : unparsed(Content.Kind.TEXT, start, answer);
  }

  /**
   * Parses only the first {@link #START_BYTES}, for a file that the caller parses itself. An HTML
   * page served in its place is parsed in full.
   */
  public static Page ofStart(Answer.Served answer) {
    return of(
        answer.body().length <= START_BYTES || Bodies.isHtml(answer)
            ? answer
            : answer.with(answer.headers(), Arrays.copyOf(answer.body(), START_BYTES), true),
        false);
  }

  private static Page unparsed(Content.Kind kind, String start, Answer.Served answer) {
    List<Passage> text =
        start.isEmpty()
            ? List.of()
            : List.of(new Passage(Passage.Kind.OTHER, 0, start, start, Passage.Role.CONTENT));
    return new Page(
        kind,
        "",
        "",
        "",
        "",
        text,
        List.of(),
        List.of(),
        Pointers.of(answer, List.of(), null),
        "",
        List.of(),
        "",
        SizeTally.ofText(kind, answer),
        Set.of(),
        null);
  }

  /** Its own text, on one line. */
  public String text() {
    return passages.stream().map(Passage::text).collect(joining(" "));
  }
}
