package llmstxt.validator.internal.page;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.Leftover;
import llmstxt.validator.internal.evidence.PageSize;
import llmstxt.validator.internal.evidence.PageWords;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.internal.text.WordList;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * The little that a crawl keeps of a {@link Page}: counts, hashes and short samples.
 *
 * @param tokens an estimate for what an agent reads: an HTML page's text, or another's body
 * @param letters the number of letters and digits outside headings, quotes and links, counted up to
 *     6,000
 * @param firstLine the first line of that text
 * @param component the first component or shortcode that its Markdown left unexpanded, or ""
 */
public record PageSummary(
    Content.Kind kind,
    String title,
    String heading,
    PageWords words,
    int tokens,
    @Nullable PageSize size,
    int letters,
    String firstLine,
    ErrorPageSignature signature,
    Anchors anchors,
    Pointers pointers,
    String generator,
    String component,
    Challenge challenge,
    Set<Sign> signs) {
  /** A text with this many letters has real content, so counting stops here. */
  public static final int ENOUGH_LETTERS = 6000;

  private static final int SHORT_TEXT = 1500;
  private static final Pattern PROGRAM_ERROR = WordList.named("program-errors");

  /** What a page's text or markup suggests about it. */
  public enum Sign {
    /** It has no bytes, or only blanks. */
    EMPTY,
    /** It has no text at all. */
    BLANK,
    /** A size or time limit stopped us before its end. */
    CUT,
    SHORT,
    NO_INDEX,
    PASSWORD_FIELD,
    EMAIL_FIELD,
    NAMES_INDEX,
    /** It has words that error pages have, and many working pages too. */
    ERROR_WORDS,
    /** Its title says "not found". */
    SAYS_NOT_FOUND,
    /** It says "not found", and has almost no other text. */
    ONLY_NOT_FOUND,
    /** Outside its headings, it has one line, perhaps many times. */
    ONE_LINE,
    /** Each of its lines reads like a program's error. */
    ONLY_ERRORS
  }

  /** {@code answer} is the full response, even if {@code page} was parsed from its start only. */
  public static PageSummary of(Page page, Answer.Served answer) {
    String text = page.text();
    boolean isHtml = page.kind() == Content.Kind.HTML || page.kind() == Content.Kind.SHELL;
    boolean isWhole = !page.traits().contains(Page.Trait.CUT);
    boolean isShort = isWhole && text.length() < SHORT_TEXT;
    List<String> body =
        page.passages().stream()
            .filter(
                passage -> passage.level() == 0 && (isHtml || passage.kind() != Passage.Kind.QUOTE))
            .map(isHtml ? Passage::prose : Passage::text)
            .toList();
    int letters = letters(body);
    List<String> lines =
        letters == ENOUGH_LETTERS
            ? List.of()
            : body.stream()
                .flatMap(String::lines)
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .distinct()
                .toList();
    String headline =
        page.heading().isEmpty() && !page.passages().isEmpty()
            ? page.passages().get(0).text()
            : page.heading();
    boolean isJsonError = !isHtml && isShort && NotFound.isJsonError(text);
    boolean saysNotFound =
        isJsonError
            || (NotFound.isTitle(page.title()) && (isShort || NotFound.isTitle(page.heading())))
            || (isShort && NotFound.isTitle(headline));
    int size = answer.body().length;

    Map<Sign, Boolean> signs = new EnumMap<>(Sign.class);
    signs.put(Sign.EMPTY, size < 100 && Bodies.start(answer.body()).isEmpty());
    signs.put(Sign.BLANK, page.traits().contains(Page.Trait.BLANK));
    signs.put(Sign.CUT, !isWhole);
    signs.put(Sign.SHORT, isShort);
    signs.put(
        Sign.NO_INDEX,
        page.traits().contains(Page.Trait.NO_INDEX)
            || Texts.lower(answer.header("X-Robots-Tag")).contains("noindex"));
    signs.put(Sign.NAMES_INDEX, page.traits().contains(Page.Trait.NAMES_INDEX));
    signs.put(Sign.EMAIL_FIELD, page.traits().contains(Page.Trait.EMAIL_FIELD));
    signs.put(Sign.PASSWORD_FIELD, page.traits().contains(Page.Trait.PASSWORD_FIELD));
    signs.put(
        Sign.ERROR_WORDS,
        isShort && NotFound.isHintedIn(page.title() + " " + text, answer.asked()));
    signs.put(Sign.SAYS_NOT_FOUND, saysNotFound);
    signs.put(
        Sign.ONLY_NOT_FOUND,
        isJsonError
            || (saysNotFound
                && letters <= NotFound.MESSAGE_LETTERS
                && (isHtml || page.links().isEmpty())));
    signs.put(Sign.ONE_LINE, lines.size() == 1);
    signs.put(
        Sign.ONLY_ERRORS,
        !lines.isEmpty() && lines.stream().allMatch(PROGRAM_ERROR.asMatchPredicate()));
    signs.values().removeIf(holds -> !holds);
    return new PageSummary(
        page.kind(),
        page.title(),
        page.heading().isEmpty() && !isHtml ? Texts.clean(headline) : page.heading(),
        Urls.fileName(answer.url()).startsWith("llms-") ? PageWords.NONE : WordsReader.read(page),
        page.kind() == Content.Kind.BINARY
            ? 0
            : Texts.estimateTokens(isHtml ? okio.Utf8.size(text) : size),
        page.size(),
        letters,
        lines.isEmpty() ? "" : Texts.clean(lines.get(0)),
        ErrorPageSignature.of(page, text, answer.asked()),
        Anchors.of(page.anchors(), Limits.ANCHORS, isWhole),
        page.pointers(),
        page.generator(),
        page.leftovers().stream()
            .map(Leftover::name)
            .filter(name -> !name.isEmpty())
            .findFirst()
            .orElse(""),
        isHtml && isShort
            ? Challenge.of(answer, page.title(), !signs.containsKey(Sign.BLANK))
            : Challenge.NONE,
        Set.copyOf(signs.keySet()));
  }

  private static int letters(List<String> texts) {
    int count = 0;
    for (String text : texts) {
      for (int i = 0; i < text.length() && count < ENOUGH_LETTERS; i++) {
        count += Character.isLetterOrDigit(text.charAt(i)) ? 1 : 0;
      }
    }
    return count;
  }

  public boolean has(Sign sign) {
    return signs.contains(sign);
  }

  public boolean isHtml() {
    return kind == Content.Kind.HTML || kind == Content.Kind.SHELL;
  }

  /**
   * The target of its meta refresh, if it is a redirect stub such as static sites write for moved
   * pages; else null.
   */
  public @Nullable HttpUrl forwardsTo() {
    return has(Sign.SHORT) && !has(Sign.SAYS_NOT_FOUND) ? pointers.forwardsTo() : null;
  }
}
