package llmstxt.validator.internal.document;

import java.util.List;
import java.util.regex.Pattern;

/** Splits a list item into its link and its notes. */
final class ItemReader {
  private static final Pattern LABEL =
      Pattern.compile("(?:[^.!?。！？]|\\.(?=\\S)){1,80}?(?:[:：]|\\s[-–—→]|->)[*_]*+\\s*+");
  private static final Pattern END_OR_SEPARATOR =
      Pattern.compile("\\s*+(?:$|[:：(|]|[-–—]+\\s|<!--)");

  private ItemReader() {}

  static Item read(
      Source source,
      Span span,
      Span lead,
      List<Link> links,
      boolean hasMore,
      boolean isNested,
      int section) {
    Link link = null;
    for (Link found : links) {
      if (link == null || (found.isNamed() && !link.isNamed())) {
        link = found;
      }
    }
    Span core = link == null ? Span.at(lead.end()) : withEmphasis(source, link.span(), lead);
    Span before = new Span(lead.start(), core.start());
    Span after = new Span(core.end(), lead.end());
    // Under a link, a sub-list that starts with links is more entries; anything else is notes.
    boolean isNote = isNested && (link == null || before.length() > 0);
    boolean isEntry =
        link != null
            && !isNote
            && (link.isNamed()
                || (isFirst(source, link, before)
                    && source.match(END_OR_SEPARATOR, after).lookingAt()));
    return new Item(span, lead, link, before, after, true, hasMore, isNote, isEntry, section);
  }

  /** Whether nothing stands before the link, or only the label of a bare address. */
  static boolean isFirst(Source source, Link link, Span before) {
    return before.length() == 0 || (!link.isNamed() && source.match(LABEL, before).matches());
  }

  static Span withEmphasis(Source source, Span link, Span within) {
    String text = source.text();
    int start = Math.max(link.start(), within.start());
    int end = Math.min(link.end(), within.end());
    while (start > within.start()
        && end < within.end()
        && "*_".indexOf(text.charAt(end)) >= 0
        && text.charAt(start - 1) == text.charAt(end)) {
      start--;
      end++;
    }
    return new Span(start, end);
  }
}
