package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.Comparison;
import llmstxt.validator.internal.evidence.ListedPage;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What was found inside the site's own pages that the file and its nested indexes link to.
 *
 * @param listed by the address of the link
 * @param unread why a page that answered could not be read; one obstacle for each reason
 * @param misplaced the links whose Markdown is not where that of the other pages is
 * @param wrongAddress a yes if a made-up Markdown address answers 200; null if none was asked
 */
public record Pages(
    Map<HttpUrl, ListedPage> listed,
    List<Obstacle> unread,
    Set<HttpUrl> misplaced,
    InnerLinks innerLinks,
    @Nullable Outcome<HttpUrl> wrongAddress) {
  public static final Pages NONE = new Pages(Map.of(), List.of(), Set.of(), InnerLinks.NONE, null);

  public Stream<Comparison> comparisons() {
    return listed.values().stream().flatMap(page -> Stream.ofNullable(page.compared()));
  }
}
