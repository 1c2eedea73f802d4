package llmstxt.validator.internal.document;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** What a link's address says by its spelling alone. */
public final class Addresses {
  private static final Pattern STAGING =
      Pattern.compile(
          "(?:.*[.-])?(?:staging|stg|uat|preprod)\\d*[.-].*\\..*"
              + "|(?:deploy-preview-\\d+|[0-9a-f]{24})--.*\\.netlify\\.app|.*-git-.*\\.vercel\\.app|[0-9a-f]{8}\\..*\\.pages\\.dev"
              + "|.*\\.(?:ngrok(?:-free)?\\.(?:io|app|dev)|trycloudflare\\.com|loca\\.lt)");
  private static final Pattern SUFFIX_AFTER_FRAGMENT =
      Pattern.compile("#(?![/!]).*?(/?index(?:\\.html)?\\.md|(?:\\.html)?\\.md)");

  /**
   * {slug}, &lt;slug&gt;, /:slug and /*.md. A build's own variable that was never filled in is none
   * of these: {{url}}, ${url}, or any at the very start.
   */
  private static final Pattern VARIABLE =
      Pattern.compile(
          "(?<=[^{$])\\{[?&+#/.]?[A-Za-z_][\\w.,|-]{0,30}+\\*?\\}"
              + "|(?<=[/=.:-])<[A-Za-z_][\\w-]{0,30}+>"
              + "|/:[A-Za-z_]\\w*+(?=[/.?#]|$)"
              + "|/\\*(?:\\.\\w++)?$");

  private Addresses() {}

  /** Whether it has a part that its reader is to fill in. */
  public static boolean isTemplate(String address) {
    return VARIABLE.matcher(address).find();
  }

  /** Whether the host is named like a copy of a site that is not meant for the public. */
  public static boolean isStaging(String host) {
    return STAGING.matcher(host).matches();
  }

  /** The address meant by "page#part.md", where a generator put its suffix last; or else null. */
  public static @Nullable HttpUrl withSuffixBeforeFragment(Link link) {
    HttpUrl url = link.url();
    if (url == null || !link.destination().endsWith(".md") || Urls.isMarkdownFile(url)) {
      return null;
    }
    Matcher suffix = SUFFIX_AFTER_FRAGMENT.matcher(link.fragment());
    if (!suffix.matches()) {
      return null;
    }
    String path = url.encodedPath();
    return url.newBuilder().encodedPath(path + (path.endsWith("/") ? "index.md" : ".md")).build();
  }
}
