package llmstxt.validator.internal.answer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Opening;
import llmstxt.validator.internal.evidence.Words;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.internal.text.Yaml;
import org.jsoup.nodes.Element;

/** Finds what a page says of itself. */
public final class WordsReader {
  private static final int START_BYTES = 6000;
  private static final int PARAGRAPHS = 12;
  private static final int FEWEST_LETTERS = 20;

  /** Notices, what only a tool was meant to read, and what a template prints for an empty field. */
  private static final Pattern NO_CONTENT =
      Pattern.compile(
          "(?:we|this (?:web)?site|wir|nous|este sitio|ce site|diese"
              + " (?:web)?s\\w+)\\b.{0,60}\\bcookies|(?:accept|agree|consent)\\w*\\b.{0,40}\\bcookies|(?:enable|requires?)"
              + " javascript|^(?:last (?:updated|modified)|published on|posted (?:on|by)|skip"
              + " to|copyright|©|(?-i:import |export )|\\.\\. |:::|\\{[%{]|\\||!!!"
              + " |\\[!)|(?:index|fetch|available|see|refer|visit)\\b.{0,80}llms\\.txt|^(?:none|null|undefined|n/a|todo|description)\\.?$",
          CASE_INSENSITIVE);

  /**
   * An address would become a link in the file, and the rest is markup that the page failed to
   * render.
   */
  private static final Pattern NO_PROSE =
      Pattern.compile("://|\\bwww\\.|\\]\\(|</?[a-z][^<>]{0,100}>|\\{\\{");

  private static final Pattern SENTENCE_END =
      Pattern.compile("(?<!\\b(?:e\\.g|i\\.e|vs|etc|Dr|St|No))[.!?](?=\\s+[^\\p{Ll}\\d])|[。！？]");
  private static final Pattern RST_DESCRIPTION = Pattern.compile("(?m)^\\h++:description:(.*+)");

  /** Sphinx lists its sources, whose links are `name <target>`_ and :role:`name <target>`. */
  private static final Pattern RST_REFERENCE =
      Pattern.compile(
          "`([^`<\\n"
              + "]{1,200}+)(?:<[^`]{0,300}+)?`__?|:[a-z]{1,20}+:`([^`<\\n"
              + "]{1,200}+)(?:<[^`]{0,300}+)?`");

  private WordsReader() {}

  /** The tree must be without the site's navigation. */
  static Words ofPage(
      Landmarks marks, Element body, String title, String heading, boolean mayBeGarbled) {
    String stated = marks.content("name", "description");
    Element main = marks.main().orElse(body);
    AtomicInteger sections = new AtomicInteger();
    return intact(
        mayBeGarbled,
        title.isEmpty() ? heading : title,
        heading,
        stated(stated.isBlank() ? marks.content("property", "og:description") : stated),
        opening(
            main.stream()
                .takeWhile(
                    element ->
                        !element.nameIs("h2") || sections.incrementAndGet() <= Opening.SECTIONS)
                .filter(element -> element.nameIs("p"))
                .limit(PARAGRAPHS)
                .filter(
                    paragraph ->
                        paragraph.select("a").text().length() * 2 < paragraph.text().length()
                            && !paragraph.select("code").text().equals(paragraph.text())
                            && paragraph.closest(
                                    "li, dd, dialog, form, [hidden], [role=dialog], [id*=cookie],"
                                        + " [class*=cookie-], [class*=consent]")
                                == null)
                .map(Element::text)));
  }

  public static Words ofMarkdown(Answer.Served answer) {
    String start =
        Bodies.text(Arrays.copyOf(answer.body(), Math.min(answer.body().length, START_BYTES)));
    Map<?, ?> fields = Yaml.frontMatter(start);
    String body = Texts.head(Markdown.withoutFrontMatter(start), START_BYTES / 2);
    Opening opening =
        Opening.of(
            Urls.fileName(answer.url()).contains(".rst")
                ? RST_REFERENCE.matcher(body).replaceAll("$1$2")
                : body);
    Matcher rst = RST_DESCRIPTION.matcher(start);
    String stated = rst.find() ? rst.group(1) : Yaml.string(fields, "description");
    return intact(
        false,
        Texts.clean(opening.title().isEmpty() ? Yaml.string(fields, "title") : opening.title()),
        "",
        stated(stated.isBlank() ? opening.quote() : stated),
        opening(opening.paragraphs().stream()));
  }

  /** Leaves out each text that has lost a character, or may have a wrong one. */
  private static Words intact(
      boolean mayBeGarbled, String title, String heading, String stated, String opening) {
    UnaryOperator<String> intact =
        text -> text.chars().anyMatch(c -> mayBeGarbled ? c > 0x7F : c == '\uFFFD') ? "" : text;
    return new Words(
        intact.apply(title), intact.apply(heading), intact.apply(stated), intact.apply(opening));
  }

  private static String stated(String text) {
    String line = Texts.clean(text, Limits.URL_LENGTH);
    String brief = line.length() > Limits.DESCRIPTION_LENGTH ? sentence(line) : line;
    return NO_PROSE.matcher(brief).find() || NO_CONTENT.matcher(brief).find() ? "" : brief;
  }

  /** A sentence that ends in a colon only leads up to something. */
  private static String opening(Stream<String> paragraphs) {
    return paragraphs
        .map(text -> stated(sentence(Texts.clean(text, Limits.URL_LENGTH))))
        .filter(
            text ->
                !text.endsWith(":") && Texts.letters(text).getBytes(UTF_8).length >= FEWEST_LETTERS)
        .findFirst()
        .orElse("");
  }

  private static String sentence(String line) {
    Matcher end = SENTENCE_END.matcher(line);
    String first =
        line.length() > FEWEST_LETTERS && end.find(FEWEST_LETTERS)
            ? line.substring(0, end.end())
            : line;
    if (first.length() <= Limits.DESCRIPTION_LENGTH) {
      return first;
    }
    int gap = first.lastIndexOf(' ', Limits.DESCRIPTION_LENGTH - 1);
    return gap > FEWEST_LETTERS
        ? first.substring(0, gap) + "…"
        : Texts.clean(first, Limits.DESCRIPTION_LENGTH - 1);
  }
}
