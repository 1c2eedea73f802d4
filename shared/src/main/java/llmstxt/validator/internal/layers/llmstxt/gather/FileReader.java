package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import llmstxt.validator.internal.answer.Bodies;
import llmstxt.validator.internal.answer.Obstacle;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.document.Decoder;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.evidence.FileEvidence;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.Surroundings;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Decides whether an answer, or a draft, is an llms.txt, and parses it if so. */
public final class FileReader {
  private FileReader() {}

  /** A draft is taken at its word, unless it is no text file at all. */
  public static FileEvidence draft(byte[] bytes, @Nullable HttpUrl url) {
    Source source = Decoder.decode(bytes, null, false);
    if (source == null) {
      return new NoFile(
          NoFile.Cause.NOT_TEXT, url, Message.of("The draft is a binary file, not text."));
    }
    if (Bodies.isHtml(Bodies.start(bytes), ContentType.parse(""))) {
      return new NoFile(
          NoFile.Cause.NOT_TEXT,
          url,
          Message.of("The draft is an HTML page, not a Markdown file."));
    }
    return new Listing(Document.parse(source, url), null, Map.of(), Surroundings.NONE);
  }

  /** Why the answer is not a text file, or null if it is one. */
  static @Nullable NoFile whyNot(Answer answer) {
    Page page = answer instanceof Answer.Served served ? Page.of(served) : null;
    Obstacle obstacle = Obstacle.of(answer, page);
    if (obstacle == null) {
      obstacle = notText((Answer.Served) answer, page);
    }
    return obstacle == null ? null : obstacle.at(answer.asked());
  }

  private static @Nullable Obstacle notText(Answer.Served answer, @Nullable Page page) {
    String start = Bodies.start(answer.body());
    if (page != null) {
      Message seen =
          page.title().isEmpty()
              ? Message.of("answers {} with an HTML page, not a text file", answer.status())
              : Message.of(
                  "answers {} with an HTML page titled {}, not a text file",
                  answer.status(),
                  page.title());
      return new Obstacle(NoFile.Cause.PAGE_INSTEAD, "page-instead", Obstacle.after(answer, seen));
    }
    if (Bodies.saysNotFound(start, answer.body().length)) {
      return new Obstacle(
          NoFile.Cause.NOT_FOUND,
          "soft-404",
          Message.of("answers {}, but says only {}", answer.status(), start));
    }
    boolean isData =
        start.startsWith("{")
            ? Json.parse(answer.body()).isObject()
            : answer.type().essence().endsWith("xml") && start.startsWith("<");
    if (isData || Bodies.isBinary(start)) {
      return new Obstacle(
          NoFile.Cause.NOT_TEXT,
          "not-text",
          Obstacle.after(
              answer,
              Message.of(
                  isData
                      ? "answers with JSON or XML, not Markdown"
                      : "answers with binary data, not text")));
    }
    return null;
  }

  /** Reads an answer for which {@link #whyNot} is null. Of one that was cut, whole lines count. */
  static Listing read(Answer.Served answer) {
    Source source =
        requireNonNull(Decoder.decode(answer.body(), answer.type().charset(), answer.truncated()));
    if (answer.truncated() && source.lineCount() > 1) {
      source = source.with(source.text().substring(0, source.lineSpan(source.lineCount()).start()));
    }
    return new Listing(
        Document.parse(source, answer.url()),
        new Listing.Serving(answer.type(), answer.truncated()),
        Map.of(),
        Surroundings.NONE);
  }
}
