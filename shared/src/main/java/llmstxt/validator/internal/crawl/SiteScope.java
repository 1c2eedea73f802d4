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
 * The site that an llms.txt speaks for. How its own pages are served is its owner's to mend, and
 * how other sites serve theirs is not.
 *
 * @param mainHost the host that most links lead to, or ""
 * @param pages how many addresses the file lists, other than files of its own kind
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

  boolean isOwn(HttpUrl url) {
    return Urls.isWithin(url, file) || url.host().equals(mainHost);
  }
}
