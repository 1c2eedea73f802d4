package llmstxt.validator.internal.address;

import static java.util.Objects.requireNonNull;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Questions about URLs that several layers ask. */
public final class Urls {
  /** The name in an address that is asked only to see what a site answers for a missing page. */
  public static final String NO_SUCH_PAGE = "llms-txt-validator-no-such-page";

  private static final List<String> LOCAL_SUFFIXES =
      List.of(".localhost", ".local", ".internal", ".lan", ".home.arpa");
  private static final Pattern LLMS_FILE = Pattern.compile("llms[\\w.-]*\\.txt", CASE_INSENSITIVE);

  private static final Pattern PAGE_ENDING =
      Pattern.compile(
          "(?:/index|/)?(?:\\.html?)?(?:\\.llms)?(?:\\.mdx?|\\.markdown)?$", CASE_INSENSITIVE);

  private static final Pattern NAME_ENDING =
      Pattern.compile("\\.(?:html?|php|txt)$", CASE_INSENSITIVE);
  private static final Pattern TWIN_ENDING =
      Pattern.compile(
          "(?<=/)(?:index(?:\\.html?|\\.llms)?(?:\\.mdx?)?|llms\\.txt)$|(?:\\.llms)?\\.(?:mdx?|markdown)$",
          CASE_INSENSITIVE);

  private static final Pattern LANGUAGE =
      Pattern.compile("[a-z]{2}(?:[-_][a-z]{2,4})?", CASE_INSENSITIVE);
  private static final Set<String> LANGUAGES = Set.of(Locale.getISOLanguages());

  private Urls() {}

  /** Resolves a reference. The result has no fragment, and an IP address in its usual spelling. */
  public static @Nullable HttpUrl resolve(@Nullable HttpUrl base, String reference) {
    int hash = reference.indexOf('#');
    String target = hash < 0 ? reference : reference.substring(0, hash);
    HttpUrl url = base == null ? HttpUrl.parse(target) : base.resolve(target);
    if (url != null
        && IpLiteral.parse(url.host()) instanceof Inet4Address address
        && !address.getHostAddress().equals(url.host())) {
      return url.newBuilder().host(address.getHostAddress()).build();
    }
    return url;
  }

  /** A path of our own choice, resolved against a site's URL. */
  public static HttpUrl at(HttpUrl base, String path) {
    return requireNonNull(base.resolve(path), path);
  }

  /** The scheme, host and port, as they stand at the start of the URL's text. */
  public static String origin(HttpUrl url) {
    String text = url.toString();
    return text.substring(0, text.indexOf('/', url.scheme().length() + "://".length()));
  }

  public static boolean sameOrigin(HttpUrl a, HttpUrl b) {
    return a.host().equals(b.host()) && a.port() == b.port() && a.scheme().equals(b.scheme());
  }

  /** Whether the hosts are the same but for "www.". */
  public static boolean sameSite(HttpUrl a, HttpUrl b) {
    return withoutWww(a.host()).equals(withoutWww(b.host()));
  }

  /** Whether the host is the site's, or a subdomain of it. */
  public static boolean isWithin(HttpUrl url, HttpUrl site) {
    return sameSite(url, site) || url.host().endsWith("." + withoutWww(site.host()));
  }

  /** A name for the site that is the same with and without "www.", and over http and https. */
  public static String site(HttpUrl url) {
    return withoutWww(url.host())
        + (url.port() == HttpUrl.defaultPort(url.scheme()) ? "" : ":" + url.port());
  }

  private static String withoutWww(String host) {
    return host.startsWith("www.") ? host.substring(4) : host;
  }

  /** Whether the URL is the directory itself, or anything in it. */
  public static boolean isAtOrBelow(HttpUrl url, HttpUrl directory) {
    return sameSite(url, directory)
        && (url.encodedPath() + "/").startsWith(directory.encodedPath().replaceFirst("/?$", "/"));
  }

  /** The segments of the path that are not empty. */
  public static List<String> segments(HttpUrl url) {
    return url.pathSegments().stream().filter(segment -> !segment.isEmpty()).toList();
  }

  /** The last segment of the path: "" for a directory. */
  public static String fileName(HttpUrl url) {
    return url.pathSegments().get(url.pathSize() - 1);
  }

  /** The name of the page: "guide" for "/guide", "/guide.html.md" and "/guide/index.md". */
  public static String slug(HttpUrl url) {
    List<String> path = segments(pageOf(url));
    return path.isEmpty() ? "" : NAME_ENDING.matcher(path.get(path.size() - 1)).replaceFirst("");
  }

  /** The address without what marks it as a page's Markdown twin, or as its directory's index. */
  public static HttpUrl pageOf(HttpUrl url) {
    String path = url.encodedPath();
    Matcher ending = TWIN_ENDING.matcher(path).region(path.lastIndexOf('/'), path.length());
    return ending.find()
        ? url.newBuilder().encodedPath(path.substring(0, ending.start())).build()
        : url;
  }

  /** A path that is the same for "/guide", "/guide/", "/guide.html" and the Markdown of each. */
  public static String pageKey(HttpUrl url) {
    String path = "/" + String.join("/", segments(url));
    int name = path.lastIndexOf('/');
    return path.substring(0, name) + PAGE_ENDING.matcher(path.substring(name)).replaceFirst("");
  }

  /** Whether a segment of a path may name a language, as "fr" and "zh-Hans" do. */
  public static boolean isLanguage(String segment) {
    return LANGUAGE.matcher(segment).matches()
        && LANGUAGES.contains(Texts.lower(segment.substring(0, 2)));
  }

  /** Whether the URL names llms.txt or a relative of it, such as llms-fr.txt. */
  public static boolean isLlmsFile(HttpUrl url) {
    return isLlmsFileName(fileName(url));
  }

  public static boolean isLlmsFileName(String name) {
    return LLMS_FILE.matcher(name).matches();
  }

  public static boolean isMarkdownFile(HttpUrl url) {
    String name = Texts.lower(fileName(url));
    return name.endsWith(".md") || name.endsWith(".mdx") || name.endsWith(".markdown");
  }

  /** Whether the host's spelling alone shows that it is not on the public internet. */
  public static boolean isLocal(String host) {
    InetAddress address = IpLiteral.parse(host);
    if (address != null) {
      return !AddressPolicy.isPublic(address);
    }
    String name = host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
    return name.equals("localhost") || LOCAL_SUFFIXES.stream().anyMatch(name::endsWith);
  }

  /** The same for a site's address with either scheme, and with or without "/llms.txt". */
  public static String siteKey(String address) {
    return address.replaceFirst("^http:", "https:").replaceFirst("/(?:llms\\.txt)?$", "");
  }

  public static String decodedPath(HttpUrl url) {
    return "/" + String.join("/", url.pathSegments());
  }
}
