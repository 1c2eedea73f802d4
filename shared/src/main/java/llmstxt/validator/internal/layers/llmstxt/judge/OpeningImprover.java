package llmstxt.validator.internal.layers.llmstxt.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.evidence.PageWords;
import llmstxt.validator.internal.layers.llmstxt.evidence.SiteWords;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Improvement;

/** Proposes a title and a summary for a file that lacks them. */
final class OpeningImprover {
  private static final int SHORTEST_SUMMARY = 20;
  private static final int LONGEST_SUMMARY = 500;

  private final Document document;
  private final Source source;
  private final PageWords front;
  private final SiteWords words;
  private final List<Improver.Proposal> proposals = new ArrayList<>();

  OpeningImprover(Document document, Optional<PageWords> front, SiteWords words) {
    this.document = document;
    this.front = front.orElse(PageWords.NONE);
    this.words = words;
    source = document.source();
  }

  List<Improver.Proposal> propose(Consumer<Improvement.Left> leave) {
    Block title = document.title();
    // An H1 below links or other headings heads a section, and is no title.
    boolean hasTitle =
        title != null
            && document.blocks().stream()
                .takeWhile(block -> !block.equals(title))
                .noneMatch(
                    block -> block.kind() == Block.Kind.HEADING || block.kind() == Block.Kind.LIST);
    String name = words.siteName(front);
    if (!hasTitle && !document.isBlank() && !name.isEmpty() && !source.text().startsWith("---")) {
      add("title", Span.at(0), "# " + Markdown.escapeInFile(name) + gap(), "the site's name");
      if (title != null && source.text(title.span()).startsWith("# ")) {
        add("title", Span.at(title.span().start()), "#", "so that the first H1 becomes a section");
      }
      Block first = document.blocks().get(0);
      if (first.kind() != Block.Kind.QUOTE && !quote(first)) {
        summary(1, leave)
            .ifPresent(
                summary ->
                    add(
                        "summary",
                        Span.at(0),
                        "> " + Markdown.escapeInFile(summary.text()) + gap(),
                        summary.how()));
      }
    } else if (title != null && document.summary() == null) {
      summaryBelow(title, leave);
    }
    return proposals;
  }

  private void summaryBelow(Block title, Consumer<Improvement.Left> leave) {
    int next = document.blocks().indexOf(title) + 1;
    if (next == document.blocks().size() || !quote(document.blocks().get(next))) {
      int line = source.line(title.span().end());
      boolean gapFollows =
          line == source.lineCount() || source.text(source.lineSpan(line + 1)).isBlank();
      summary(line, leave)
          .ifPresent(
              summary ->
                  add(
                      "summary",
                      Span.at(source.lineSpan(line).end()),
                      gap()
                          + "> "
                          + Markdown.escapeInFile(summary.text())
                          + (gapFollows ? "" : source.newline()),
                      summary.how()));
    }
  }

  /** Makes a paragraph the quote, if it reads as a summary. Its further lines need no mark. */
  private boolean quote(Block block) {
    String text = source.text(block.span()).strip();
    boolean isSummary =
        block.kind() == Block.Kind.PARAGRAPH
            && text.length() <= LONGEST_SUMMARY
            && Texts.letters(text).getBytes(UTF_8).length >= SHORTEST_SUMMARY
            && document.linksIn(block.span()).isEmpty()
            && !text.endsWith(":")
            && !text.matches("(?s)(?:!\\[|Generated (?:by|with)|©|Copyright).*");
    if (isSummary) {
      proposals.add(
          new Improver.Proposal(
              "summary",
              Edit.insert(block.span().start(), "> "),
              document.url(),
              "its first paragraph",
              false));
    }
    return isSummary;
  }

  /** The front page's words, unless the file has them already. */
  private Optional<SiteWords.Description> summary(int line, Consumer<Improvement.Left> leave) {
    Optional<SiteWords.Description> summary = SiteWords.summary(front);
    String above =
        Texts.letters(
            document.blocks().stream()
                .takeWhile(block -> block.level() < 2 && block.kind() != Block.Kind.LIST)
                .map(block -> source.text(block.span()))
                .collect(joining()));
    boolean isThere =
        summary.filter(found -> above.contains(Texts.letters(found.text()))).isPresent();
    if (summary.isEmpty() || isThere) {
      leave.accept(
          new Improvement.Left(
              line,
              isThere
                  ? "The site's summary is in the text. Move it directly below the title, after \">"
                      + " \"."
                  : "No front page gave words for a summary. Write one below the title, after \">"
                      + " \"."));
    }
    return summary.filter(found -> !isThere);
  }

  private String gap() {
    return source.newline() + source.newline();
  }

  private void add(String kind, Span span, String text, String how) {
    proposals.add(
        new Improver.Proposal(
            kind, new Edit(span, text), Urls.at(document.url(), "."), how, false));
  }
}
