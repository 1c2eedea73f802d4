package llmstxt.validator.internal.page;

import static java.util.stream.Collectors.toSet;

import com.vladsch.flexmark.html2md.converter.FlexmarkHtmlConverter;
import com.vladsch.flexmark.html2md.converter.HtmlNodeRenderer;
import com.vladsch.flexmark.html2md.converter.HtmlNodeRendererHandler;
import com.vladsch.flexmark.html2md.converter.internal.HtmlConverterCoreNodeRenderer;
import com.vladsch.flexmark.util.data.MutableDataSet;
import com.vladsch.flexmark.util.format.CharWidthProvider;
import com.vladsch.flexmark.util.format.TableFormatOptions;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.limits.Deadline;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.Elements;
import org.jsoup.select.NodeFilter.FilterResult;

/**
 * Turns a whole HTML page into Markdown, navigation included, as a stand-in for the converter in an
 * agent's fetch tool. No other class uses flexmark, so a check never loads it.
 */
public final class HtmlConverter {
  /** The converter recurses into each element. */
  private static final int DEEPEST = 128;

  /** It copies text, and indents lines, once for each element around them. */
  private static final long MOST_WORK = 40_000_000;

  private static final int WORK_PER_LINE = 20;

  /**
   * It fills each table to a rectangle. Past this many cells in a page, each gets a line instead.
   */
  private static final int MOST_CELLS = 20_000;

  /** Blocks that it would run together, or write in a syntax of its own. */
  private static final String BLOCKS =
      "address, article, aside, details, fieldset, figcaption, figure, footer, form, header, main,"
          + " nav, section, summary";

  /** A page's text, and whether that is of all of the page. */
  public record Converted(String text, boolean isWhole) {}

  /** Keeps the dashes under a table's head from growing as long as its longest cell. */
  private static final class NoWidth implements CharWidthProvider {
    @Override
    public int getSpaceWidth() {
      return 1;
    }

    @Override
    public int getCharWidth(char c) {
      return 1;
    }

    @Override
    public int getStringWidth(CharSequence text) {
      return 0;
    }
  }

  private HtmlConverter() {}

  /** Empty if the markup is too deep or too large to convert by the deadline. */
  public static Optional<Converted> convert(Answer.Served answer, Deadline deadline) {
    Html.Tree tree = Html.parse(answer, true);
    Element body = tree.root().body();
    body.select("script, style, template").forEach(Node::remove);
    if (!isWithinBounds(body)) {
      return Optional.empty();
    }
    simplify(body);
    try {
      String text = converter(deadline).convert(body);
      return text.isBlank() && !tree.isWhole()
          ? Optional.empty()
          : Optional.of(new Converted(text, tree.isWhole()));
    } catch (RuntimeException | StackOverflowError e) {
      return Optional.empty();
    }
  }

  private static boolean isWithinBounds(Element body) {
    long[] work = {0};
    body.filter(
        (node, depth) -> {
          work[0] += depth > DEEPEST ? MOST_WORK + 1 : depth * weight(node);
          return work[0] > MOST_WORK ? FilterResult.STOP : FilterResult.CONTINUE;
        });
    return work[0] <= MOST_WORK;
  }

  private static long weight(Node node) {
    return node instanceof TextNode text
        ? text.getWholeText().chars().mapToLong(c -> c == '\n' ? WORK_PER_LINE : 1).sum()
        : WORK_PER_LINE;
  }

  private static void simplify(Element body) {
    body.select(BLOCKS).tagName("div");
    // It would drop the text of these.
    body.select("abbr").tagName("span");
    // It would write out a span of a million columns.
    body.select("td, th").removeAttr("colspan").removeAttr("rowspan");
    long cells = 0;
    for (Element table : body.select("table")) {
      Elements rows = table.select("tr");
      cells += (long) rows.size() * rows.stream().mapToInt(Element::childrenSize).max().orElse(0);
      // Each table around another doubles the text, and a cell cannot hold lines of code.
      if (cells > MOST_CELLS || table.select("table, pre").size() > 1) {
        table.select("table, caption, thead, tbody, tfoot, tr, th, td").tagName("div");
      }
    }
  }

  private static FlexmarkHtmlConverter converter(Deadline deadline) {
    return FlexmarkHtmlConverter.builder(
            new MutableDataSet()
                .set(FlexmarkHtmlConverter.SETEXT_HEADINGS, false)
                .set(FlexmarkHtmlConverter.OUTPUT_ATTRIBUTES_ID, false)
                .set(FlexmarkHtmlConverter.TYPOGRAPHIC_QUOTES, false)
                .set(FlexmarkHtmlConverter.TYPOGRAPHIC_SMARTS, false)
                .set(FlexmarkHtmlConverter.BR_AS_EXTRA_BLANK_LINES, false)
                .set(FlexmarkHtmlConverter.MAX_BLANK_LINES, 1)
                // Padding would move the cuts.
                .set(TableFormatOptions.FORMAT_CHAR_WIDTH_PROVIDER, new NoWidth())
                .set(TableFormatOptions.FORMAT_TABLE_ADJUST_COLUMN_WIDTH, false)
                .set(TableFormatOptions.FORMAT_TABLE_APPLY_COLUMN_ALIGNMENT, false))
        .htmlNodeRendererFactory(
            options -> until(deadline, new HtmlConverterCoreNodeRenderer(options)))
        .build();
  }

  /** The converter cannot be interrupted, and its time for a block grows with its siblings. */
  private static HtmlNodeRenderer until(Deadline deadline, HtmlNodeRenderer renderer) {
    return () ->
        renderer.getHtmlNodeRendererHandlers().stream()
            .<HtmlNodeRendererHandler<?>>map(
                handler ->
                    new HtmlNodeRendererHandler<>(
                        handler.getTagName(),
                        Node.class,
                        (node, context, out) -> {
                          if (deadline.hasPassed()) {
                            throw new CancellationException();
                          }
                          handler.render(node, context, out);
                        }))
            .collect(toSet());
  }
}
