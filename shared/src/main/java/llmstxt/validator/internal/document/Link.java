package llmstxt.validator.internal.document;

import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * One link in the file, however it is written.
 *
 * @param target the destination's own place; the whole link where it has none
 * @param destination the address as written, with escapes resolved
 * @param resolved the destination without its fragment; null unless that is a usable http(s) URL
 * @param isTemplate whether the destination only shows the form of addresses, as "/{slug}.md" does
 * @param section its index in {@link Document#sections}, or -1 above the first section
 */
public record Link(
    Form form,
    Span span,
    Span target,
    String name,
    String destination,
    @Nullable HttpUrl resolved,
    boolean isTemplate,
    int section) {
  /** How a link is written. */
  public enum Form {
    /** {@code [name](url)}. */
    INLINE,
    /** {@code [name][label]}, defined elsewhere. */
    REFERENCE,
    /** A URL in angle brackets. */
    AUTOLINK,
    /** A URL in plain text. */
    BARE,
    /** Meant as {@code [name](url)}, but Markdown reads it as text. */
    MALFORMED
  }

  /** Where it leads, without the fragment. A template leads nowhere. */
  public @Nullable HttpUrl url() {
    return isTemplate ? null : resolved;
  }

  public boolean isNamed() {
    return form != Form.AUTOLINK && form != Form.BARE;
  }

  /** Whether it can be fetched. A mailto link cannot, nor a relative one in a draft with no URL. */
  public boolean isFetchable() {
    return !isTemplate && isAbsolute();
  }

  /** Whether it takes its host from where the file is served. */
  public boolean isRelative() {
    return url() != null && !destination.matches("(?is)\\s*+(?:[a-z][a-z0-9+.-]*+:|//).*");
  }

  /** The address to show. */
  public String address() {
    return isAbsolute() ? String.valueOf(resolved) : destination;
  }

  private boolean isAbsolute() {
    return resolved != null && !resolved.host().equals(Document.NOWHERE.host());
  }

  /** The fragment with its "#", or "". */
  public String fragment() {
    int hash = destination.indexOf('#');
    return hash < 0 ? "" : destination.substring(hash);
  }
}
