package llmstxt.validator.internal.page;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.FetchTool;
import llmstxt.validator.internal.evidence.PageSize;
import llmstxt.validator.internal.fetch.Answer;
import org.jspecify.annotations.Nullable;

/** Counts a page's characters in reading order, to say what fills an agent's first read. */
@SuppressWarnings("EnumOrdinal") // The counters are arrays, since every text node adds to one.
final class SizeTally {
  /** A part other than text is the cause if it has this share of the page, or of the first read. */
  private static final double BULK = 0.4;

  /** So few characters of text may be only the brackets around a picture. */
  private static final int STRAY_MARKS = 20;

  /** The parts of Markdown that are not plain text, as groups in the order of {@link #MARKED}. */
  private static final Pattern NO_TEXT =
      Pattern.compile(
          "(data:[\\w/+.;=-]{1,60}+,[^\\s)\"']++|<svg\\b)|(<style\\b|<script\\b|</?[A-Za-z][^<>]{0,2000}+>)|(?m:^\\h*+(\\|[^\\n"
              + "]*+))|(?m:^\\h*+(```|~~~))");

  private static final List<PageSize.Part> MARKED =
      List.of(
          PageSize.Part.PICTURES, PageSize.Part.MARKUP, PageSize.Part.TABLES, PageSize.Part.TEXT);
  private static final Pattern DATA = Pattern.compile("data:[\\w/+.;=-]{1,60}+,[^\\s)\"']++");

  private final int[] inAll = new int[PageSize.Part.values().length];
  private final int[] pastCut = new int[inAll.length];
  private int total;

  /** Null if a first read holds all of it. */
  static @Nullable PageSize ofMarkdown(String text, boolean isCut) {
    if (text.length() <= FetchTool.FIRST_READ) {
      return null;
    }
    SizeTally tally = new SizeTally();
    Matcher mark = NO_TEXT.matcher(text);
    while (mark.find(tally.total)) {
      tally.addText(text, mark.start());
      int group =
          IntStream.rangeClosed(1, MARKED.size())
              .filter(i -> mark.start(i) >= 0)
              .findFirst()
              .orElseThrow();
      String opening = requireNonNull(mark.group(group));
      String closing =
          opening.matches("<(?:svg|style|script)")
              ? "</" + opening.substring(1)
              : group == MARKED.size() ? opening : "";
      int end = closing.isEmpty() ? mark.end() : text.indexOf(closing, mark.end());
      end = end < 0 ? text.length() : end + closing.length();
      for (Matcher picture = DATA.matcher(text).region(tally.total, end); picture.find(); ) {
        tally.add(MARKED.get(group - 1), picture.start() - tally.total);
        tally.add(PageSize.Part.PICTURES, picture.end() - picture.start());
      }
      tally.add(MARKED.get(group - 1), end - tally.total);
    }
    tally.addText(text, text.length());
    return tally.size(isCut);
  }

  /** For data, such as JSON, which a tool hands on as it is. */
  static @Nullable PageSize ofText(Content.Kind kind, Answer.Served answer) {
    SizeTally tally = new SizeTally();
    if (kind == Content.Kind.TEXT && answer.body().length > FetchTool.FIRST_READ) {
      tally.add(PageSize.Part.TEXT, Bodies.text(answer.body()).length());
    }
    return tally.size(answer.truncated());
  }

  /** The blanks between tags are markup too. */
  private void addText(String text, int end) {
    add(
        text.substring(total, end).isBlank() && inAll[PageSize.Part.MARKUP.ordinal()] > 0
            ? PageSize.Part.MARKUP
            : PageSize.Part.TEXT,
        end - total);
  }

  void add(PageSize.Part part, int characters) {
    inAll[part.ordinal()] += characters;
    total += characters;
    pastCut[part.ordinal()] += Math.max(0, Math.min(characters, total - FetchTool.FIRST_READ));
  }

  /** The page's main element starts here, so no text before it was the page's own. */
  void allWasNavigation() {
    for (int[] counts : List.of(inAll, pastCut)) {
      counts[PageSize.Part.NAVIGATION.ordinal()] += own(counts);
      counts[PageSize.Part.TEXT.ordinal()] = 0;
      counts[PageSize.Part.TABLES.ordinal()] = 0;
    }
  }

  private static int own(int[] counts) {
    return counts[PageSize.Part.TEXT.ordinal()] + counts[PageSize.Part.TABLES.ordinal()];
  }

  boolean isInFirstRead() {
    return total < FetchTool.FIRST_READ;
  }

  /** Null if a first read holds all of it. {@code isCut} says that we did not read to the end. */
  @Nullable PageSize size(boolean isCut) {
    if (total <= FetchTool.FIRST_READ) {
      return null;
    }
    // Text is cut off by what stands before it. If none is cut off, the rest is what is large.
    boolean losesText = isCut || own(pastCut) > STRAY_MARKS;
    PageSize.Part bulk =
        Stream.of(PageSize.Part.values())
            .filter(part -> part != PageSize.Part.TEXT)
            .filter(
                part ->
                    !losesText
                        || inAll[part.ordinal()] - pastCut[part.ordinal()]
                            >= BULK * FetchTool.FIRST_READ
                        || (part != PageSize.Part.NAVIGATION
                            && inAll[part.ordinal()] >= BULK * total))
            .max(
                Comparator.comparingInt(
                    part -> losesText ? inAll[part.ordinal()] : pastCut[part.ordinal()]))
            .orElse(PageSize.Part.TEXT);
    return new PageSize(
        total,
        bulk,
        (int) (100L * inAll[bulk.ordinal()] / total),
        losesText ? Math.max(1, (int) (100L * own(pastCut) / Math.max(1, own(inAll)))) : 0);
  }
}
