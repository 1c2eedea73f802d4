package llmstxt.validator.internal.evidence;

/** Something wrong in how a working link is served. */
public record Flaw(Kind kind, String detail) {
  /** Each constant's comment describes its {@code detail}. */
  public enum Kind {
    /** The fragment that names nothing, without "#". */
    ANCHOR_MISSING,
    /** The Content-Type of a Markdown file; "" if it has none. */
    LABELLED_BINARY,
    /** The header that lets caches keep negotiated Markdown. */
    VARY_MISSING,
    /** What a live page does when Markdown is preferred, as a phrase. */
    REFUSED_WHEN_PREFERRED,
    /** The address that the page names with {@code rel=alternate}. */
    ALTERNATE_DEAD
  }
}
