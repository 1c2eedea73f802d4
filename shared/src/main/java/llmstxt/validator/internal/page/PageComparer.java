package llmstxt.validator.internal.page;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import llmstxt.validator.internal.evidence.Comparison;
import llmstxt.validator.internal.evidence.Leftover;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a page's Markdown lacks of its HTML. Only letters and digits are compared, so markup,
 * wrapping and punctuation make no difference, in any language.
 *
 * <p>Passages that both have word for word are set aside first. Each other piece of the page is
 * lost if the rest of the Markdown has under half of its runs of eight letters.
 */
public final class PageComparer {
  /** A shorter piece is a label, such as "Copy" or "Note". */
  private static final int SHORTEST = 20;

  /** Text outside any paragraph is mostly the theme's, unless it is this long. */
  private static final int SHORTEST_BARE = 100;

  private static final int FIRST_SAMPLES = 8;
  private static final int LAST_SAMPLES = 4;

  /** How many pieces are searched for in the whole Markdown, which takes time for each. */
  private static final int SEARCHES = 100;

  /** A passage, a code block, or all the cells of a table. */
  private record Unit(Comparison.Kind kind, String letters, String text) {}

  private PageComparer() {}

  public static Comparison compare(Page html, HttpUrl htmlUrl, Page markdown, HttpUrl markdownUrl) {
    List<String> all =
        markdown.passages().stream().map(passage -> letters(passage.text())).toList();
    Set<String> present = new HashSet<>(all);
    List<Unit> units = units(html);
    Set<String> shared =
        units.stream().map(Unit::letters).filter(present::contains).collect(toSet());
    List<Unit> others = units.stream().filter(unit -> !shared.contains(unit.letters())).toList();
    String rest = all.stream().filter(letters -> !shared.contains(letters)).collect(joining());
    int size = units.stream().mapToInt(unit -> unit.letters().length()).sum();
    return new Comparison(
        htmlUrl,
        markdownUrl,
        html.heading(),
        markdown.title(),
        size,
        size - others.stream().mapToInt(unit -> unit.letters().length()).sum(),
        rest.length(),
        pieces(lost(others, rest, all, markdown)),
        markdown.size());
  }

  private static List<Unit> lost(List<Unit> units, String rest, List<String> all, Page markdown) {
    List<Unit> lost = lacking(lacking(units, () -> rest), () -> letters(markdown.unshown()));
    // The page may repeat a part of a longer passage, as a summary or a caption does.
    String whole = lost.isEmpty() ? "" : String.join("", all);
    return IntStream.range(0, lost.size())
        .filter(
            i ->
                i >= SEARCHES
                    || !whole.contains(Texts.head(lost.get(i).letters(), Limits.TEXT_LENGTH))
                    || lost.get(i).letters().length() > Limits.TEXT_LENGTH)
        .mapToObj(lost::get)
        .toList();
  }

  private static List<Unit> lacking(List<Unit> units, Supplier<String> letters) {
    if (units.isEmpty()) {
      return units;
    }
    LetterRuns runs = new LetterRuns(letters.get());
    return units.stream().filter(unit -> !runs.haveMostOf(unit.letters())).toList();
  }

  /** The pieces that the Markdown should have. One that the page repeats counts once. */
  private static List<Unit> units(Page html) {
    List<Passage> passages =
        html.passages().stream().filter(passage -> passage.role() != Passage.Role.THEME).toList();
    Map<String, Unit> units = new LinkedHashMap<>();
    for (int i = 0; i < passages.size(); i++) {
      Passage passage = passages.get(i);
      String text = passage.text();
      if (passage.kind() == Passage.Kind.CELL) {
        StringBuilder cells = new StringBuilder(text);
        while (i + 1 < passages.size() && passages.get(i + 1).kind() == Passage.Kind.CELL) {
          cells.append(" | ").append(passages.get(++i).text());
        }
        text = cells.toString();
      }
      String letters = letters(text);
      // Many themes show the description under the title.
      if (isContent(passage, letters) && !text.equals(html.description())) {
        units.putIfAbsent(letters, new Unit(kind(passage), letters, text));
      }
    }
    return List.copyOf(units.values());
  }

  /**
   * A heading may have badges, and a lost section shows by its text. A pointer to the index, or a
   * passage that is mostly a link, is navigation.
   */
  private static boolean isContent(Passage passage, String letters) {
    return passage.level() == 0
        && !passage.text().contains("llms.txt")
        && letters.length() >= (passage.kind() == Passage.Kind.OTHER ? SHORTEST_BARE : SHORTEST)
        && (passage.kind() == Passage.Kind.CELL
            || passage.kind() == Passage.Kind.CODE
            || passage.prose().length() * 2 > passage.text().length());
  }

  private static Comparison.Kind kind(Passage passage) {
    return passage.role() == Passage.Role.TAB
        ? Comparison.Kind.TAB
        : switch (passage.kind()) {
          case CODE -> Comparison.Kind.CODE_BLOCK;
          case CELL -> Comparison.Kind.TABLE;
          default -> Comparison.Kind.PASSAGE;
        };
  }

  private static List<Comparison.Piece> pieces(List<Unit> lost) {
    List<Comparison.Piece> pieces = new ArrayList<>();
    Map<Comparison.Kind, Comparison.Piece> counted = new EnumMap<>(Comparison.Kind.class);
    for (int i = 0; i < lost.size(); i++) {
      Unit unit = lost.get(i);
      if (i < FIRST_SAMPLES || i >= lost.size() - LAST_SAMPLES) {
        pieces.add(
            new Comparison.Piece(
                unit.kind(),
                1,
                unit.letters().length(),
                Texts.clean(unit.text(), Limits.SAMPLE_LENGTH)));
      } else {
        counted.merge(
            unit.kind(),
            new Comparison.Piece(unit.kind(), 1, unit.letters().length(), ""),
            (some, one) ->
                new Comparison.Piece(some.kind(), some.count() + 1, some.size() + one.size(), ""));
      }
    }
    pieces.addAll(counted.values());
    return List.copyOf(pieces);
  }

  /** The leftovers of the Markdown that its page, if it has one, does not show as an example. */
  public static List<Leftover> leftovers(Page markdown, @Nullable Page html) {
    String shown =
        html == null || markdown.leftovers().isEmpty() ? "" : html.text().replaceAll("\\s", "");
    return markdown.leftovers().stream()
        .filter(
            left ->
                switch (left.kind()) {
                  case UNCLOSED_FENCE -> true;
                  case VARIABLE -> html != null && !isShown(left, shown);
                  case PLACEHOLDER, WRAPPER -> !isShown(left, shown);
                })
        .toList();
  }

  /** Up to its first quotation mark or dash, which typography may change. */
  private static boolean isShown(Leftover left, String shown) {
    return shown.contains(
        left.text().replaceAll("\\s", "").replaceFirst("^-++", "").split("[\"'…]|--", 2)[0]);
  }

  /** A hash of the text below the title, or "" if there is next to none. */
  public static String digest(Page page) {
    int hash = 0;
    long length = 0;
    boolean hasTitle = false;
    for (Passage passage : page.passages()) {
      if (passage.level() == 1 && !hasTitle) {
        hasTitle = true;
      } else if (passage.role() != Passage.Role.THEME && !passage.text().contains("llms.txt")) {
        hash = 31 * hash + passage.text().hashCode();
        length += passage.text().length();
      }
    }
    return length == 0
        ? ""
        : Long.toString(
            (length << Integer.SIZE) | Integer.toUnsignedLong(hash), Character.MAX_RADIX);
  }

  /** In lower case. It is quicker than {@link Texts#letters}, since it leaves accents alone. */
  private static String letters(String text) {
    char[] letters = new char[text.length()];
    int length = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
        letters[length++] = c;
      } else if (c >= 'A' && Character.isLetterOrDigit(c)) {
        letters[length++] = Character.toLowerCase(c);
      }
    }
    return new String(letters, 0, length);
  }
}
