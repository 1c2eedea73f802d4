package llmstxt.validator.internal.crawl;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Map;
import java.util.Set;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.HttpUrl;

/**
 * The site that an llms.txt belongs to. Its owner can fix how its own pages are served, but not
 * those of other sites.
 *
 * @param mainHost the host that most links lead to, or ""
 * @param pages how many URLs the file lists, other than llms.txt files, counted up to the sample
 *     size
 */
public record SiteScope(HttpUrl file, String mainHost, long pages) {
  public static SiteScope of(HttpUrl file) {
    return new SiteScope(file, "", 0);
  }

  public static SiteScope of(Document document) {
    Set<HttpUrl> targets = document.targets().keySet();
    return new SiteScope(
        document.url(),
        targets.stream().collect(groupingBy(HttpUrl::host, counting())).entrySet().stream()
            .filter(host -> host.getValue() > 1 && host.getValue() * 2 > targets.size())
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse(""),
        targets.stream().filter(url -> !Urls.isLlmsFile(url)).limit(Limits.LINK_SAMPLE).count());
  }

  public boolean isOwn(HttpUrl url) {
    return Urls.isWithin(url, file) || url.host().equals(mainHost);
  }
}
