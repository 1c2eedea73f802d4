package llmstxt.validator.internal.document;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the entries of a paragraph that was meant as a list. A link at the start of a line is not
 * enough, since wrapped prose can put one there.
 */
final class UnlistedEntries {
  /** With more words than this, what stands before a lone address is a sentence. */
  private static final int LABEL_WORDS = 4;

  private static final Pattern MARKER =
      Pattern.compile("[ \\t]*+(?:(?!\\*\\*)[-*+•·▪◦‣–—][ \\t\\u00A0]*+|\\u00A0*+)");

  /** List markers, without the dashes and dots that could also start a wrapped line of prose. */
  private static final Pattern BULLET = Pattern.compile("\\s*+[-*+•▪◦‣]");

  private static final Pattern NOTES =
      Pattern.compile("\\s*+(?:\\([^()]{0,200}+\\)\\s*+)?(?:\\z|[:：|]|[-–—]++\\s|<!--)");

  /** Some files follow each bare address with lines such as "title: …". */
  private static final Pattern FIELD = Pattern.compile("\\h*+\\R\\w++: ");

  private static final Pattern INTRODUCTION = Pattern.compile("#.*|.*[:：][*_]*|\\*\\*.*\\*\\*");
  private static final Pattern TABLE_DELIMITER = Pattern.compile("(?=.*\\|)(?=.*-)[-|: \\t]++");

  private final Source source;

  private UnlistedEntries(Source source) {
    this.source = source;
  }

  static List<Item> in(Source source, Span paragraph, List<Link> links) {
    return links.isEmpty() ? List.of() : new UnlistedEntries(source).find(paragraph, links);
  }

  private List<Item> find(Span paragraph, List<Link> links) {
    List<Span> lines = source.lines(paragraph);
    if (lines.stream().anyMatch(line -> source.match(TABLE_DELIMITER, line).matches())) {
      return List.of();
    }
    Span whole = new Span(lines.get(0).start(), lines.get(lines.size() - 1).end());
    List<Item> entries = joinWrapped(candidates(whole, links));
    if (!entries.isEmpty()
        && entries.get(0).span().start() > whole.start()
        && isIntroduced(entries)) {
      return entries;
    }
    if (entries.size() > 1 && entries.get(0).span().start() == whole.start()) {
      return entries;
    }
    Item only = entry(links.get(0), whole);
    return only == null || source.text(only.before()).split("\\s++").length > LABEL_WORDS
        ? List.of()
        : List.of(only);
  }

  /** The lines that start like an entry, each with the lines up to the next such one. */
  private Deque<Item> candidates(Span paragraph, List<Link> links) {
    Deque<Item> candidates = new ArrayDeque<>();
    int end = paragraph.end();
    for (int i = links.size() - 1; i >= 0; i--) {
      Link link = links.get(i);
      int line = source.line(link.span().start());
      int start = source.lineSpan(line).start();
      Item entry =
          i == 0 || links.get(i - 1).span().end() <= start
              ? entry(link, new Span(start, end))
              : null;
      if (entry != null) {
        candidates.addFirst(entry);
        end = source.lineSpan(Math.max(1, line - 1)).end();
      }
    }
    return candidates;
  }

  /** The lines as an entry, or null if the link is no more than a part of their sentence. */
  private @Nullable Item entry(Link link, Span lines) {
    Span core = ItemReader.withEmphasis(source, link.span(), lines);
    Matcher marker = source.match(MARKER, new Span(lines.start(), core.start()));
    Span before = new Span(marker.lookingAt() ? marker.end() : lines.start(), core.start());
    Span after = new Span(core.end(), lines.end());
    boolean isBadge = source.text().startsWith("[![", link.span().start());
    return !isBadge
            && ItemReader.isFirst(source, link, before)
            && (source.match(NOTES, after).lookingAt()
                || (!link.isNamed() && source.match(FIELD, after).lookingAt()))
        ? item(lines, link, before, after)
        : null;
  }

  private static Item item(Span lines, Link link, Span before, Span after) {
    Span lead = new Span(before.start(), lines.end());
    return new Item(lines, lead, link, before, after, false, false, false, true, link.section());
  }

  /** Merges a candidate into the entry before it, if it only continues that entry's notes. */
  private List<Item> joinWrapped(Deque<Item> candidates) {
    List<Item> entries = new ArrayList<>();
    for (Item next : candidates) {
      Item last = entries.isEmpty() ? null : entries.get(entries.size() - 1);
      if (last != null && last.link() != null && continues(last, next)) {
        int end = next.span().end();
        entries.set(
            entries.size() - 1,
            item(
                new Span(last.span().start(), end),
                last.link(),
                last.before(),
                new Span(last.after().start(), end)));
      } else {
        entries.add(next);
      }
    }
    return entries;
  }

  private boolean continues(Item last, Item next) {
    int end = last.after().end();
    while (end > last.after().start() && source.text().charAt(end - 1) <= ' ') {
      end--;
    }
    if (end == last.after().start() || hasBullet(next)) {
      return false;
    }
    char ending = source.text().charAt(end - 1);
    boolean isLinkAlone = next.before().length() == 0 && source.text(next.after()).isBlank();
    return ",;、，".indexOf(ending) >= 0
        || (".!?。！？".indexOf(ending) < 0 && (isLinkAlone || !source.isOneLine(last.span())));
  }

  /** Whether entries that follow other text are a list, and not the end of that text's sentence. */
  private boolean isIntroduced(List<Item> entries) {
    Item first = entries.get(0);
    String above = source.text(source.lineSpan(source.line(first.span().start()) - 1)).strip();
    return hasBullet(first)
        || (INTRODUCTION.matcher(above).matches()
            && (entries.size() > 1 || above.startsWith("#"))
            && entries.stream().allMatch(entry -> source.isOneLine(entry.span())));
  }

  private boolean hasBullet(Item entry) {
    return source.match(BULLET, new Span(entry.span().start(), entry.lead().start())).lookingAt();
  }
}
