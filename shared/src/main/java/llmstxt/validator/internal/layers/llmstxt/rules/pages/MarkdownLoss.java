package llmstxt.validator.internal.layers.llmstxt.rules.pages;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.summingInt;

import java.util.TreeMap;
import llmstxt.validator.internal.evidence.Comparison;
import llmstxt.validator.internal.evidence.Leftover;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Severity;

/**
 * Two rules, since a page that lost most of its text is an error, and one that lost less is not.
 */
final class MarkdownLoss extends Rule<ListedPages> {
  private static final String REMEDY =
      "Find what makes the quoted piece on the page, such as a component, an include or raw HTML,"
          + " and have the export write it. Exporting the Markdown from the rendered page avoids"
          + " most such losses. If the Markdown just stops there, its export or its upload was cut"
          + " short.";

  static final MarkdownLoss MOST =
      new MarkdownLoss(
          About.advice(
                  "markdown-mostly-lost",
                  Severity.ERROR,
                  "A page's Markdown has lost most of its text",
                  "An agent that reads the Markdown takes it for the whole page, and answers from"
                      + " what is left.",
                  REMEDY)
              .many("{} pages have lost most of their text in Markdown"));

  static final MarkdownLoss SOME =
      new MarkdownLoss(
          About.advice(
                  "markdown-incomplete",
                  Severity.WARNING,
                  "A page's Markdown lacks a part of the page",
                  "An agent that reads the Markdown cannot know that something is missing.",
                  REMEDY)
              .many("The Markdown of {} pages lacks a part of the page"));

  /** Less prose than this, in letters, may be a caption or a note of the theme's. */
  private static final int LEAST_PROSE = 80;

  /** A page must lose this many letters to have lost most of anything. */
  private static final int LEAST_OF_MOST = 200;

  private MarkdownLoss(About about) {
    super(about);
  }

  @Override
  public void check(ListedPages site, Findings findings) {
    site.forEachCompared(
        (entry, both) -> {
          if (isLoss(both)
              && !site.holdsOtherPage(both)
              && isMost(site, both) == (about().severity() == Severity.ERROR)) {
            boolean breaksOff =
                requireNonNull(entry.page()).leftovers().stream()
                    .anyMatch(left -> left.kind() == Leftover.Kind.UNCLOSED_FENCE);
            entry
                .add(
                    findings,
                    both.markdown(),
                    "{} lacks {}% of its page's text: {}. The first begins {}.{}",
                    both.markdown(),
                    Math.max(1, (int) (100L * both.lostSize() / both.size())),
                    Message.of(pieces(both)),
                    both.lost().stream()
                        .map(Comparison.Piece::start)
                        .filter(start -> !start.isEmpty())
                        .findFirst()
                        .orElse("…"),
                    Message.of(breaksOff ? " The Markdown ends inside a code block." : ""))
                .weighing((double) both.lostSize() / both.size());
          }
        });
  }

  static boolean isLoss(Comparison both) {
    return both.lostSize() >= LEAST_PROSE
        || both.lost().stream().anyMatch(piece -> piece.kind() != Comparison.Kind.PASSAGE);
  }

  /** Markdown that has as much other text may have been written for agents. */
  private static boolean isMost(ListedPages site, Comparison both) {
    int wordedOtherwise = both.size() - both.same() - both.lostSize();
    return both.lostSize() * 2 > both.size()
        && both.lostSize() >= LEAST_OF_MOST
        && (both.extra() - wordedOtherwise) * 2 < both.lostSize()
        && !site.isFrontPage(both);
  }

  /** Such as "3 passages, 1 code block". */
  private static String pieces(Comparison both) {
    return both.lost().stream()
        .collect(
            groupingBy(Comparison.Piece::kind, TreeMap::new, summingInt(Comparison.Piece::count)))
        .entrySet()
        .stream()
        .map(
            kind ->
                Texts.count(
                        kind.getValue(),
                        kind.getKey() == Comparison.Kind.TAB
                            ? "piece"
                            : Texts.id(kind.getKey()).replace('-', ' '))
                    + (kind.getKey() == Comparison.Kind.TAB ? " in tabs" : ""))
        .collect(joining(", "));
  }
}
