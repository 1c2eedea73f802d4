package llmstxt.validator.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.PageWords;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.internal.text.WordList;

/** Extracts a page's title, heading, description and first sentence. */
final class WordsReader {
  private static final int PARAGRAPHS = 12;
  private static final int FEWEST_LETTERS = 20;

  private static final Pattern NO_CONTENT = WordList.named("notices");

  /**
   * Text that is unfit for a description: a URL, which would become a link in the llms.txt, or
   * markup that the page failed to render.
   */
  private static final Pattern NO_PROSE =
      Pattern.compile("://|\\bwww\\.|\\]\\(|</?[a-z][^<>]{0,100}>|\\{\\{");

  /**
   * A full stop after a single letter or an abbreviation, as in "z. B.", ends no sentence. Here and
   * below, a lookahead comes first, because the lookbehinds are slow at every character.
   */
  private static final Pattern SENTENCE_END =
      Pattern.compile(
          "(?=[.!?。！？])(?:(?<!(?:^|[\\s.(])(?:\\p{L}|vs|etc|Dr|St|No|Nr|Mrs?|Ms|Prof|Fig|Inc|Ltd|approx|cf|incl|bzw|ca|vgl|ggf|usw|inkl|Abb))\\.(?=\\s+[^\\p{Ll}\\d]|$)(?<!\\.\\.)|[!?](?=\\s+[^\\p{Ll}\\d]|$)|[。！？])");

  private static final Pattern FOOTNOTE =
      Pattern.compile(
          "(?=[\\[¹²³⁰-⁹†‡])(?:\\[\\^[^\\]\\s]{1,40}+\\]|(?<=[.,;:!?]|\\p{L}{4})(?:\\[[1-9]\\d?\\])++(?=[\\s.,;:]|$)|(?<=[.,;:!?]|\\p{L}{4})[¹²³⁰-⁹†‡]++)");

  /** What themes put beside a heading, for linking to it. */
  private static final Pattern ANCHOR_MARK =
      Pattern.compile(
          "\\s*+(?:\\[#[^\\]]*+\\]|\\{#[^}]*+\\}|¶|(?<=\\s)#|(?<=\\p{L}{2})#)++$|^[#¶◆][\\s\\h]*+");

  private static final int SECTIONS = 8;
  private static final int LONGEST_HEADING = 60;
  private static final int LONGEST_SENTENCE = 300;

  private WordsReader() {}

  /** A text is left empty if decoding lost one of its characters, or may have garbled one. */
  static PageWords read(Page page) {
    boolean mayBeGarbled = page.traits().contains(Page.Trait.MAY_BE_GARBLED);
    UnaryOperator<String> intact =
        text -> text.chars().anyMatch(c -> mayBeGarbled ? c > 0x7F : c == '\uFFFD') ? "" : text;
    return new PageWords(
        intact.apply(page.title().isEmpty() ? page.heading() : page.title()),
        intact.apply(heading(page.heading())),
        intact.apply(stated(page.description())),
        intact.apply(opening(firstParagraphs(page.passages()))),
        page.passages().stream()
            .filter(
                passage ->
                    passage.level() == 2
                        && passage.role() != Passage.Role.THEME
                        && passage.text().length() <= LONGEST_HEADING)
            .limit(SECTIONS)
            .map(passage -> intact.apply(heading(passage.text())))
            .filter(text -> !text.isEmpty() && !NO_PROSE.matcher(text).find())
            .distinct()
            .toList());
  }

  private static String heading(String text) {
    return ANCHOR_MARK.matcher(line(text)).replaceAll("");
  }

  private static String line(String text) {
    return FOOTNOTE
        .matcher(Texts.clean(text, Limits.URL_LENGTH).replace("\u200B", ""))
        .replaceAll("")
        .strip();
  }

  /** From the title to the end of the first section. Later words are about some detail. */
  private static Stream<String> firstParagraphs(List<Passage> passages) {
    boolean hasTitle =
        passages.stream().limit(PARAGRAPHS).anyMatch(passage -> passage.level() == 1);
    AtomicInteger sections = new AtomicInteger();
    return passages.stream()
        .dropWhile(passage -> hasTitle && passage.level() != 1)
        .takeWhile(passage -> passage.level() != 2 || sections.incrementAndGet() < 2)
        .filter(passage -> passage.kind() == Passage.Kind.PARAGRAPH)
        .limit(PARAGRAPHS)
        .filter(passage -> passage.prose().length() * 2 > passage.text().length())
        .map(Passage::text);
  }

  private static String stated(String text) {
    String line = line(text);
    boolean wasCut =
        line.length() > FEWEST_LETTERS * 4 && (line.endsWith("…") || line.endsWith("..."));
    String brief = line.length() > Limits.DESCRIPTION_LENGTH || wasCut ? sentence(line) : line;
    return NO_PROSE.matcher(brief).find() || NO_CONTENT.matcher(brief).find() ? "" : brief;
  }

  /** Skips a sentence that ends in a colon, which only introduces what follows. */
  private static String opening(Stream<String> paragraphs) {
    return paragraphs
        .map(text -> stated(sentence(line(text))))
        .filter(
            text ->
                !text.endsWith(":") && Texts.letters(text).getBytes(UTF_8).length >= FEWEST_LETTERS)
        .findFirst()
        .orElse("");
  }

  /** The first sentence; "" if that is too long, or breaks off. */
  private static String sentence(String line) {
    Matcher end = SENTENCE_END.matcher(line);
    String first =
        line.length() > FEWEST_LETTERS && end.find(FEWEST_LETTERS)
            ? line.substring(0, end.end())
            : line;
    return first.length() > LONGEST_SENTENCE || first.endsWith("…") || first.endsWith("...")
        ? ""
        : first;
  }
}
