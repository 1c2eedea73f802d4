package llmstxt.validator.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.List;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.StreamParser;
import org.jspecify.annotations.Nullable;

/** Parses HTML within bounds: a tree takes many times the memory of its text. */
final class Html {

  /** The start of a page, in which it may name its encoding. */
  private static final int PRESCAN_BYTES = 5 * 1024;

  private static final int BOM_BYTES = 3;
  private static final int SMALL_BYTES = 16 * 1024;

  /**
   * @param isWhole whether it holds all of its page
   * @param mayBeGarbled whether its characters beyond ASCII may be others than its author wrote
   * @param menuIds see {@link TrimmedHtml}
   */
  record Tree(
      org.jsoup.nodes.Document root,
      boolean isWhole,
      boolean mayBeGarbled,
      @Nullable List<String> menuIds) {}

  private Html() {}

  /**
   * The size limit counts the elements that the parser creates, not the input, because the parser
   * copies unclosed tags into later elements.
   */
  static Tree parse(Answer.Served answer, boolean withMarkup) {
    // A small page gets the longer limit: it is slow only if the machine is busy or the parser's
    // classes are still loading.
    Deadline deadline =
        Deadline.after(
            answer.body().length > SMALL_BYTES ? Limits.PAGE_PARSING_TIME : Limits.VALIDATION_TIME);
    try (StreamParser parser = new StreamParser(org.jsoup.parser.Parser.htmlParser())) {
      TrimmedHtml html =
          withMarkup ? new TrimmedHtml(text(answer), null) : TrimmedHtml.of(text(answer));
      Iterator<Element> elements =
          parser
              .parse(new DeadlineReader(html.source(), deadline), answer.url().toString())
              .iterator();
      int parts = 0;
      while (parts <= Limits.PAGE_PARTS && elements.hasNext()) {
        parts += Limits.PARTS_PER_ELEMENT + elements.next().attributesSize();
      }
      return new Tree(
          parser.document(),
          !answer.truncated() && parts <= Limits.PAGE_PARTS && !deadline.hasPassed(),
          !namesItsEncoding(answer),
          html.menuIds());
    } catch (IOException | org.jsoup.helper.ValidationException e) {
      // jsoup gives up on some markup, such as templates nested hundreds deep.
      return new Tree(
          org.jsoup.nodes.Document.createShell(answer.url().toString()), false, false, null);
    }
  }

  /**
   * jsoup tells the encoding from the page's start: by its byte-order mark, the header or a meta
   * tag.
   */
  private static String text(Answer.Served answer) throws IOException {
    String text = new String(answer.body(), charset(answer, answer.type().charset()));
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  private static Charset charset(Answer.Served answer, @Nullable Charset header)
      throws IOException {
    InputStream start =
        new ByteArrayInputStream(answer.body(), 0, header == null ? PRESCAN_BYTES : BOM_BYTES + 1);
    return Jsoup.parse(start, header == null ? null : header.name(), "").charset();
  }

  /**
   * Whether the page is UTF-8, or itself names the encoding that it is read in. A header alone may
   * be the server's default for every page.
   */
  private static boolean namesItsEncoding(Answer.Served answer) throws IOException {
    Charset header = answer.type().charset();
    return header == null
        || header.equals(UTF_8)
        || charset(answer, header).equals(charset(answer, null));
  }

  /**
   * A reader that reports the end of input at a deadline, to stop markup that parses slowly without
   * yielding an element.
   */
  private static final class DeadlineReader extends StringReader {
    private final Deadline deadline;

    DeadlineReader(String text, Deadline deadline) {
      super(text);
      this.deadline = deadline;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      return deadline.hasPassed() ? -1 : super.read(buffer, offset, length);
    }
  }
}
