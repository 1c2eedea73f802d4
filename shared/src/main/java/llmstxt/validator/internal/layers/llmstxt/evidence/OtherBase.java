package llmstxt.validator.internal.layers.llmstxt.evidence;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.evidence.LinkVerdict;
import okhttp3.HttpUrl;

/**
 * A link that an offline check could not ask, and whose path is in the folder under another base.
 *
 * @param base the start of the link, up to where the two addresses agree
 * @param inFolder the address that the link probably means
 */
public record OtherBase(Link link, HttpUrl base, HttpUrl inFolder) {
  /**
   * Two sites may well have a page of one name. So a lone link counts only if its whole path ends
   * the address in the folder: it has a wrong host, or has lost the base path.
   */
  public static List<OtherBase> in(LlmsFile file) {
    List<OtherBase> all = new ArrayList<>();
    file.linksThatAre(LinkVerdict.Unchecked.class)
        .forEach(
            (link, unchecked) -> {
              // If the file also links to the local page, this link means something else, such as
              // the page's source.
              if (unchecked.inFolder() != null
                  && !file.document().targets().containsKey(unchecked.inFolder())) {
                all.add(of(link, requireNonNull(link.url()), unchecked.inFolder()));
              }
            });
    Map<HttpUrl, Long> shared = all.stream().collect(groupingBy(OtherBase::base, counting()));
    return all.stream()
        .filter(
            found ->
                shared.getOrDefault(found.base(), 0L) > 1 || found.base().encodedPath().equals("/"))
        .toList();
  }

  /** The base is what remains of the link's path without the segments that end both paths. */
  private static OtherBase of(Link link, HttpUrl url, HttpUrl inFolder) {
    List<String> path = url.encodedPathSegments();
    List<String> other = inFolder.encodedPathSegments();
    int kept = path.size();
    for (int i = other.size();
        kept > 0 && i > 0 && path.get(kept - 1).equals(other.get(i - 1));
        i--) {
      kept--;
    }
    String base = path.stream().limit(kept).map(segment -> segment + "/").collect(joining());
    return new OtherBase(
        link, url.newBuilder().encodedPath("/" + base).query(null).build(), inFolder);
  }

  /** A site may have its own /about beside /docs/about, but hardly its own /guide/install.md. */
  boolean hasLostBasePath() {
    HttpUrl url = requireNonNull(link.url());
    return base.equals(Urls.at(inFolder, "/"))
        && (Urls.isMarkdownFile(url) || Urls.segments(url).size() > 1);
  }
}
