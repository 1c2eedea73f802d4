package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.List;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.answer.WordsReader;
import llmstxt.validator.internal.document.Decoder;
import llmstxt.validator.internal.evidence.Words;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Flaw;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Texts;

/** Describes what a working link gives. */
final class Contents {
  private Contents() {}

  static Content ofFile(Answer.Served answer, String start, Scope scope) {
    ContentType type = answer.type();
    if (type.isMedia() || Decoder.isBinary(start)) {
      return Content.of(Content.Kind.BINARY, 0, answer.truncated());
    }
    boolean isMarkdown =
        type.isMarkdown()
            || Urls.isMarkdownFile(answer.url())
            || start.startsWith("# ")
            || (type.isPlain() && start.contains("\n# "));
    boolean isDownload =
        scope.isOwn(answer.url())
            && Urls.isMarkdownFile(answer.url())
            && !type.essence().startsWith("text/")
            && !type.essence().contains("markdown");
    return new Content(
        isMarkdown ? Content.Kind.MARKDOWN : Content.Kind.TEXT,
        Texts.estimateTokens(answer.body().length),
        answer.truncated(),
        null,
        false,
        isDownload ? List.of(new Flaw(Flaw.Kind.LABELLED_BINARY, type.essence())) : List.of(),
        null,
        (isMarkdown || type.isPlain()) && !Urls.fileName(answer.url()).startsWith("llms-")
            ? WordsReader.ofMarkdown(answer)
            : Words.NONE);
  }

  static Content ofPage(Answer.Served answer, Page page) {
    return new Content(
        page.isShell() ? Content.Kind.SHELL : Content.Kind.HTML,
        Texts.estimateTokens(page.textBytes()),
        answer.truncated(),
        page.twin(),
        page.describedBy() != null,
        List.of(),
        null,
        page.words());
  }
}
