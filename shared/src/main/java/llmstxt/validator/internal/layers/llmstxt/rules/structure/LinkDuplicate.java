package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

final class LinkDuplicate extends Rule<LlmsFile> {
  LinkDuplicate() {
    super(
        About.advice(
                "link-duplicate",
                Severity.INFO,
                "A page is listed twice in a section",
                "It takes up context, and an agent may fetch the page twice.",
                "Keep one of the items, or correct the address if it was meant to differ.")
            .many("{} pages are listed twice in a section"));
  }

  /** A page may well belong in two sections, and two parts of a page are two things. */
  private record Key(int section, HttpUrl url, String fragment) {}

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    if (document.targets().size() == document.links().size()) {
      return;
    }
    Source source = file.source();
    List<Integer> headings =
        document.blocks().stream()
            .filter(block -> block.level() > 0)
            .map(block -> block.span().start())
            .toList();
    Map<Key, Item> first = new HashMap<>();
    for (Item item : document.entries()) {
      Link link = requireNonNull(item.link());
      int under = Collections.binarySearch(headings, item.span().start());
      Item earlier =
          link.url() == null || (link.isNamed() && item.before().length() > 0)
              ? null
              : first.putIfAbsent(new Key(under, link.url(), link.fragment()), item);
      if (earlier != null) {
        Occurrence found =
            findings.add(
                link,
                "{} is also listed on line {}.",
                link.address(),
                source.line(earlier.span().start()));
        Span lines = source.wholeLines(item.span());
        if (!item.hasMore()
            && source
                .text(lines)
                .stripTrailing()
                .equals(source.text(source.wholeLines(earlier.span())).stripTrailing())) {
          found.fix(Edit.delete(lines));
        }
      }
    }
  }
}
