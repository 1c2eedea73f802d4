package llmstxt.validator.internal.evidence;

import java.util.List;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What was found inside one of the site's own pages that an llms.txt links to.
 *
 * @param url the address that answered
 * @param digest a hash of its text below the title; "" if it has next to none
 * @param characters the length of its own text
 * @param size null if a first read holds all of it
 * @param leftovers those in its Markdown, without what its HTML shows too
 * @param comparison a no if it has no other form; null if none was looked for
 */
public record ListedPage(
    HttpUrl url,
    boolean isMarkdown,
    String digest,
    int characters,
    @Nullable PageSize size,
    List<Leftover> leftovers,
    @Nullable Outcome<Comparison> comparison) {
  public @Nullable Comparison compared() {
    return comparison instanceof Outcome.Yes<Comparison> yes ? yes.value() : null;
  }

  /** Where its Markdown is, if it has any, and otherwise its own address. */
  public HttpUrl markdownUrl() {
    Comparison both = compared();
    return both == null ? url : both.markdown();
  }

  public ListedPage with(Comparison other) {
    return new ListedPage(url, isMarkdown, digest, characters, size, leftovers, Outcome.yes(other));
  }
}
