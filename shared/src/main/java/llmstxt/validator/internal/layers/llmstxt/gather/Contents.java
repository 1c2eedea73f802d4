package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.ArrayList;
import java.util.List;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Anchors;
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

  static Content ofFile(Answer.Served answer, String start, Lead lead, Scope scope) {
    ContentType type = answer.type();
    if (type.isMedia() || Decoder.isBinary(start)) {
      return Content.of(Content.Kind.BINARY, 0, answer.truncated());
    }
    boolean isMarkdown =
        type.isMarkdown()
            || Urls.isMarkdownFile(answer.url())
            || start.startsWith("# ")
            || (type.isPlain() && start.contains("\n# "));
    List<Flaw> flaws = new ArrayList<>();
    if (isMarkdown && scope.isOwn(answer.url())) {
      if (Urls.isMarkdownFile(answer.url())
          && !type.essence().startsWith("text/")
          && !type.essence().contains("markdown")) {
        flaws.add(new Flaw(Flaw.Kind.LABELLED_BINARY, type.essence()));
      }
      flaws.addAll(missingAnchors(answer, false, lead));
    }
    return new Content(
        isMarkdown ? Content.Kind.MARKDOWN : Content.Kind.TEXT,
        Texts.estimateTokens(answer.body().length),
        answer.truncated(),
        null,
        false,
        List.copyOf(flaws),
        (isMarkdown || type.isPlain()) && !Urls.fileName(answer.url()).startsWith("llms-")
            ? WordsReader.ofMarkdown(answer)
            : Words.NONE);
  }

  static Content ofPage(Answer.Served answer, Page page, Lead lead, Scope scope) {
    return new Content(
        page.isShell() ? Content.Kind.SHELL : Content.Kind.HTML,
        Texts.estimateTokens(page.textBytes()),
        answer.truncated(),
        page.twin(),
        page.describedBy() != null,
        page.isShell() || !scope.isOwn(answer.url())
            ? List.of()
            : missingAnchors(answer, true, lead),
        page.words());
  }

  /** A redirect to another page may carry a fragment of its own, which then takes over. */
  private static List<Flaw> missingAnchors(Answer.Served answer, boolean isPage, Lead lead) {
    return lead.fragments().isEmpty() || !Urls.slug(answer.url()).equals(Urls.slug(answer.asked()))
        ? List.of()
        : Anchors.missing(answer, isPage, lead.fragments()).stream()
            .map(fragment -> new Flaw(Flaw.Kind.ANCHOR_MISSING, fragment))
            .toList();
  }
}
