package llmstxt.validator.internal.answer;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import org.jsoup.Jsoup;

/** Parses HTML within bounds: a tree takes many times the memory of its text. */
public final class Html {
  private static final Semaphore TURNS = new Semaphore(Limits.PAGES_PARSED_AT_ONCE);

  private Html() {}

  /** Hands the tree to {@code reader}, which must keep none of it. */
  public static <T> T read(Answer.Served answer, Function<org.jsoup.nodes.Document, T> reader) {
    TURNS.acquireUninterruptibly();
    try {
      return reader.apply(parse(answer));
    } finally {
      TURNS.release();
    }
  }

  /** For answers that come in numbers: nothing, if the deadline passes before a parser is free. */
  public static <T> Optional<T> inTurn(Deadline deadline, Supplier<T> parser) {
    TURNS.acquireUninterruptibly();
    try {
      return deadline.hasPassed() ? Optional.empty() : Optional.of(parser.get());
    } finally {
      TURNS.release();
    }
  }

  static org.jsoup.nodes.Document parse(Answer.Served answer) {
    Charset charset = answer.type().charset();
    try {
      InputStream body = new ByteArrayInputStream(answer.body(), 0, readable(answer.body()));
      return Jsoup.parse(body, charset == null ? null : charset.name(), answer.url().toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether {@link #read} sees all of the page. */
  public static boolean isWhole(Answer.Served answer) {
    return !answer.truncated() && readable(answer.body()) == answer.body().length;
  }

  private static int readable(byte[] body) {
    int tags = 0;
    for (int i = 0; i < body.length; i++) {
      if (body[i] == '<' && ++tags > Limits.TAGS_PER_PAGE) {
        return i;
      }
    }
    return body.length;
  }
}
