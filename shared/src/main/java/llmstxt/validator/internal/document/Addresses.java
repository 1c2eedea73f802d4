package llmstxt.validator.internal.document;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.text.WordList;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** What a link's address says by its spelling alone. */
public final class Addresses {
  /** The names that hosting services give to one deploy of a site, and to tunnels. */
  private static final Pattern PREVIEW =
      Pattern.compile(
          "(?:deploy-preview-\\d+|[0-9a-f]{24})--.*\\.netlify\\.app|[0-9a-f]{8}\\..*\\.pages\\.dev"
              + "|.*\\.(?:ngrok(?:-free)?\\.(?:io|app|dev)|trycloudflare\\.com|loca\\.lt)");

  /** Vercel names a branch's deploy so, but a project may have "-git-" in its own name too. */
  private static final Pattern BRANCH = Pattern.compile(".*-git-.*\\.vercel\\.app");

  /** Services that give each site a subdomain, which counts as a registered domain. */
  private static final Pattern HOSTED =
      Pattern.compile(
          "\\.(?:(?:netlify|vercel|web)\\.app|(?:pages|workers|fly)\\.dev|(?:herokuapp|onrender)\\.com|azurewebsites\\.net)$");

  private static final Pattern STAGING_LABEL =
      Pattern.compile("(?<![^.-])" + WordList.named("staging-labels") + "\\d*+[.-]");
  private static final Pattern SUFFIX_AFTER_FRAGMENT =
      Pattern.compile("#(?![/!]).*?(/?index(?:\\.html)?\\.md|(?:\\.html)?\\.md)");

  /**
   * The variable of a URL template: {slug}, &lt;slug&gt;, /:slug or /*.md. It does not match one
   * that a build failed to fill in: {{url}}, ${url}, or any variable at the start of the address.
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
    // The pattern is slow, and hardly any address has one of its marks.
    return (address.indexOf('{') >= 0
            || address.indexOf('<') >= 0
            || address.contains("/:")
            || address.contains("/*"))
        && VARIABLE.matcher(address).find();
  }

  /** Whether a hosting service made the host for one deploy, or for a tunnel. */
  public static boolean isPreview(String host) {
    return PREVIEW.matcher(host).matches();
  }

  /**
   * Whether the host is a preview, or is named like a copy of a site that is not for the public.
   */
  public static boolean isStaging(String host) {
    if (isPreview(host) || BRANCH.matcher(host).matches()) {
      return true;
    }
    Matcher label = STAGING_LABEL.matcher(host);
    if (!label.find()) {
      return false;
    }
    // In the registered domain, as in uat.edu.mx, the word is part of the owner's name.
    String domain = new HttpUrl.Builder().scheme("https").host(host).build().topPrivateDomain();
    return HOSTED.matcher(host).find()
        || (domain != null && label.end() <= host.lastIndexOf(domain));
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
