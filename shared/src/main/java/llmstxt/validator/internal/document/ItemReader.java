package llmstxt.validator.internal.document;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits list items, and lines that were meant as items, into their link and its notes. */
final class ItemReader {
  private static final Pattern BULLET = Pattern.compile("[-*+•·▪◦‣–—]?[ \\t\\u00A0]*+");
  private static final Pattern LABEL =
      Pattern.compile("(?:[^.!?。！？\\n\\r]|\\.(?=\\S)){1,80}?(?:[:：]|\\s[-–—→]|->)[*_]*+\\s*+");
  private static final Pattern END_OR_SEPARATOR = Pattern.compile("\\s*+(?:$|[:：(|]|[-–—]+\\s)");

  private final Source source;
  private final List<Item> items = new ArrayList<>();

  ItemReader(Source source) {
    this.source = source;
  }

  List<Item> items() {
    return items;
  }

  void addListed(
      Span span, Span lead, List<Link> links, boolean hasMore, boolean isNested, int section) {
    Link link = null;
    for (Link found : links) {
      if (link == null || (found.isNamed() && !link.isNamed())) {
        link = found;
      }
    }
    Span core = link == null ? Span.at(lead.end()) : withEmphasis(link.span(), lead);
    Span before = new Span(lead.start(), core.start());
    Span after = new Span(core.end(), lead.end());
    // Under a link, a sub-list that starts with links is more entries; anything else is notes.
    boolean isNote = isNested && (link == null || before.length() > 0);
    boolean isEntry =
        link != null && !isNote && (link.isNamed() || standsAlone(link, before, after));
    items.add(new Item(span, lead, link, before, after, true, hasMore, isNote, isEntry, section));
  }

  /** Takes the links of a paragraph that is in no list. */
  void addUnlisted(List<Link> links) {
    int lastLine = 0;
    for (Link link : links) {
      int number = source.line(link.span().start());
      Span line = source.lineSpan(number);
      if (number == lastLine || link.span().end() > line.end()) {
        continue;
      }
      lastLine = number;
      Span core = withEmphasis(link.span(), line);
      int start = line.start();
      while (start < core.start() && source.text().charAt(start) <= ' ') {
        start++;
      }
      Matcher bullet = match(BULLET, new Span(start, core.start()));
      start = bullet.lookingAt() && !source.text().startsWith("**", start) ? bullet.end() : start;
      Span before = new Span(Math.min(start, core.start()), core.start());
      Span after = new Span(core.end(), line.end());
      if (standsAlone(link, before, after)) {
        items.add(
            new Item(
                line,
                new Span(before.start(), line.end()),
                link,
                before,
                after,
                false,
                false,
                false,
                true,
                link.section()));
      }
    }
  }

  /** Whether the link is the point of its line, and no part of a sentence. */
  private boolean standsAlone(Link link, Span before, Span after) {
    return (before.length() == 0 || (!link.isNamed() && match(LABEL, before).matches()))
        && match(END_OR_SEPARATOR, after).lookingAt();
  }

  private Matcher match(Pattern pattern, Span span) {
    return pattern.matcher(source.text()).region(span.start(), span.end());
  }

  private Span withEmphasis(Span link, Span within) {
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
