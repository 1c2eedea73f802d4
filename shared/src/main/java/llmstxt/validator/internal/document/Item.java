package llmstxt.validator.internal.document;

import org.jspecify.annotations.Nullable;

/**
 * A list item at any depth, or a line that is written like one outside any list.
 *
 * @param lead its first paragraph
 * @param link the link that the item is about: its first named one, or else its first bare URL
 * @param before what stands in the lead before that link, emphasis aside
 * @param after what follows the link in the lead: the separator and the notes
 * @param hasMore whether other blocks, such as a nested list, follow the lead
 * @param isNote whether it is nested in an item that has a link, and so part of that item's notes
 * @param isEntry whether it lists a page: it is not a note, and has a named link or a bare URL with
 *     at most a label before it
 */
public record Item(
    Span span,
    Span lead,
    @Nullable Link link,
    Span before,
    Span after,
    boolean isListed,
    boolean hasMore,
    boolean isNote,
    boolean isEntry,
    int section) {
  /** Whether it is an entry, and not a detail such as "Sitemap: https://…" above the sections. */
  public boolean isOffered() {
    return isEntry && (isListed || section >= 0 || before.length() == 0);
  }
}
