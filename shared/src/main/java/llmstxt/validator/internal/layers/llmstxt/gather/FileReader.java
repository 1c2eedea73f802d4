package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Map;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.ObstacleClassifier;
import llmstxt.validator.internal.document.Decoder;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.SiteFacts;
import llmstxt.validator.internal.page.Bodies;
import llmstxt.validator.internal.page.Page;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Decides whether an answer, or a draft, is an llms.txt, and parses it if so. */
public final class FileReader {

  private FileReader() {}

  /**
   * A draft is always parsed as an llms.txt, unless it is binary or HTML.
   *
   * @param encoding the one that the file's owner names, here and in the other methods
   */
  public static Outcome<LlmsFile> draft(
      byte[] bytes, @Nullable HttpUrl url, @Nullable Charset encoding) {
    Source source = Decoder.decode(bytes, null, encoding, false);
    if (source == null || Bodies.isHtml(Bodies.start(source.text()), ContentType.parse(""))) {
      return Outcome.no(
          Obstacle.of(
              Reason.NOT_TEXT,
              null,
              Message.of(
                  source == null
                      ? "The draft is a binary file, or UTF-16 without a byte-order mark."
                      : "The draft is an HTML page, not a Markdown file.")));
    }
    return Outcome.yes(new LlmsFile(Document.parse(source, url), null, Map.of(), SiteFacts.NONE));
  }

  /** The answer, if it is a success and a text file. */
  static Outcome<Answer.Served> asText(Fetched fetched, @Nullable Charset encoding) {
    return fetched.outcome().then(answer -> asText(answer, fetched.html(), encoding));
  }

  private static Outcome<Answer.Served> asText(
      Answer.Served answer, @Nullable PageSummary page, @Nullable Charset encoding) {
    if (page != null) {
      return no(
          answer,
          Reason.PAGE_INSTEAD,
          page.title().isEmpty()
              ? Message.of("answers {} with an HTML page, not a text file", answer.status())
              : Message.of(
                  "answers {} with an HTML page titled {}, not a text file",
                  answer.status(),
                  page.title()));
    }
    byte[] body = answer.body();
    Source head =
        Decoder.decode(
            Arrays.copyOf(body, Math.min(body.length, Page.START_BYTES)),
            encoding == null ? answer.type().charset() : encoding,
            true);
    if (head == null) {
      return no(
          answer,
          Reason.NOT_TEXT,
          Message.of("answers with binary data, or UTF-16 without a byte-order mark"));
    }
    String start = Bodies.start(head.text());

    boolean isData =
        start.startsWith("{")
            ? Json.parse(body).isObject()
            : answer.type().essence().endsWith("xml") && start.startsWith("<");
    return isData
        ? no(answer, Reason.NOT_TEXT, Message.of("answers with JSON or XML, not Markdown"))
        : Outcome.yes(answer);
  }

  static Outcome<Answer.Served> no(Answer answer, Reason reason, Message seen) {
    return Outcome.no(Obstacle.of(reason, answer.asked(), ObstacleClassifier.after(answer, seen)));
  }

  /** Reads an answer that is a text file. If it was truncated, its last line is dropped. */
  static LlmsFile read(Answer.Served answer, @Nullable Charset encoding) {
    Source source =
        requireNonNull(
            Decoder.decode(answer.body(), answer.type().charset(), encoding, answer.truncated()));
    if (answer.truncated() && source.lineCount() > 1) {
      source = source.upTo(source.lineSpan(source.lineCount()).start());
    }
    return new LlmsFile(
        Document.parse(source, answer.url()),
        new LlmsFile.Serving(answer.type(), answer.truncated()),
        Map.of(),
        SiteFacts.NONE);
  }
}
