package llmstxt.validator.internal.layers.llmstxt.judge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import llmstxt.validator.internal.document.Block;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.ListedPage;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.Pages;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Outline;
import org.jspecify.annotations.Nullable;

/** The parsed file, with each link's verdict, for the report. */
final class OutlineBuilder {
  private OutlineBuilder() {}

  /** Of a very long file, the dead links are kept first, and those that were not asked last. */
  static Outline of(LlmsFile file, Pages pages) {
    Document document = file.document();
    Map<Span, Item> items = new HashMap<>();
    document.entries().forEach(item -> items.put(requireNonNull(item.link()).span(), item));
    List<Link> all = document.links().stream().filter(link -> link.url() != null).toList();
    Map<Integer, List<Outline.Entry>> bySection =
        all.stream()
            .sorted(
                Comparator.comparingInt(
                    link ->
                        file.verdict(link) instanceof LinkVerdict.Broken
                            ? 0
                            : file.verdict(link) instanceof LinkVerdict.Unchecked ? 2 : 1))
            .limit(Limits.OUTLINE_LINKS)
            .sorted(Comparator.comparingInt(link -> link.span().start()))
            .collect(
                groupingBy(
                    Link::section,
                    TreeMap::new,
                    Collectors.mapping(
                        link ->
                            entry(
                                file, link, items.get(link.span()), pages.listed().get(link.url())),
                        Collectors.toList())));
    List<Outline.Part> parts =
        bySection.entrySet().stream()
            .map(
                part ->
                    new Outline.Part(
                        part.getKey() < 0
                            ? ""
                            : Texts.clean(document.sections().get(part.getKey()).heading().text()),
                        List.copyOf(part.getValue())))
            .toList();
    Block summary = document.summary();
    return new Outline(
        summary == null ? null : Texts.clean(summary.text(), Limits.URL_LENGTH),
        parts,
        all.size() > Limits.OUTLINE_LINKS ? all.size() - Limits.OUTLINE_LINKS : null);
  }

  private static Outline.Entry entry(
      LlmsFile file, Link link, @Nullable Item item, @Nullable ListedPage page) {
    String notes =
        item == null || !file.document().hasWords(item.after())
            ? null
            : Texts.clean(
                file.source().text(item.after()).replaceFirst("^\\s*[:：–—-]", ""),
                Limits.QUOTE_LENGTH);
    LinkVerdict verdict = file.verdict(link);
    Content content =
        verdict instanceof LinkVerdict.Ok ok && ok.content().kind() != Content.Kind.UNREAD
            ? ok.content()
            : null;
    return new Outline.Entry(
        Texts.clean(link.name(), Limits.QUOTE_LENGTH),
        Texts.clean(
            link.isFetchable() ? link.address() + link.fragment() : link.address(),
            Limits.URL_LENGTH),
        notes,
        file.source().line(link.span().start()),
        Texts.lower(verdict.getClass().getSimpleName()),
        reason(verdict),
        content == null ? null : Texts.id(content.kind()),
        content == null || content.kind() == Content.Kind.BINARY ? null : content.tokens(),
        explanation(verdict),
        page == null
            ? null
            : page.comparison() == null || page.comparison().unanswered().isPresent()
                ? "read"
                : "compared");
  }

  private static @Nullable String explanation(LinkVerdict verdict) {
    if (verdict instanceof LinkVerdict.Broken broken) {
      return broken.seen().toString();
    }
    if (verdict.equals(LinkVerdict.Unchecked.MENTIONED)) {
      return "is a local address that a sentence only mentions";
    }
    return verdict.unanswered().map(why -> why.seen().toString()).orElse(null);
  }

  private static @Nullable String reason(LinkVerdict verdict) {
    if (verdict instanceof LinkVerdict.Broken broken) {
      return Texts.id(broken.fault());
    } else if (verdict instanceof LinkVerdict.Unverified unverified) {
      return unverified.why().reason().id();
    }
    return verdict instanceof LinkVerdict.Unchecked unchecked ? unchecked.reason().id() : null;
  }
}
