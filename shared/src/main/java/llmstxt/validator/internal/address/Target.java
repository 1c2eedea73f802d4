package llmstxt.validator.internal.address;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/**
 * What a caller asked to check.
 *
 * @param schemeGuessed whether the caller named no scheme, so that http may be tried after https
 */
public record Target(HttpUrl url, boolean schemeGuessed) {
  /** A scheme, unless what follows the colon is a port. */
  private static final Pattern SCHEME =
      Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]*):(?!\\d+(?:[/?#]|$))");

  private static final Pattern WRAPPING =
      Pattern.compile("^[\\s\\p{Z}\\p{Cf}\"'<“‘`]+|[\\s\\p{Z}\\p{Cf}\"'>”’`]+$");
  private static final Pattern HOST = Pattern.compile("[a-z0-9_.:-]+");
  private static final Pattern LLMS_NAME = Pattern.compile("llms(-full)?\\.txt");
  private static final String EXAMPLE = " Give a domain or a URL, such as example.com.";

  /** Reads a domain or URL as people type and paste it. */
  public static Target parse(String input) {
    if (input.length() > Limits.URL_LENGTH) {
      throw new InvalidInputException(
          "url-too-long", "The URL is longer than " + Limits.URL_LENGTH + " characters.");
    }
    String text = WRAPPING.matcher(input).replaceAll("");
    if (text.isEmpty()) {
      throw new InvalidInputException("url-missing", "No URL was given." + EXAMPLE);
    }
    Matcher scheme = SCHEME.matcher(text);
    boolean guessed = !scheme.lookingAt();
    if (!guessed && !scheme.group(1).matches("(?i)https?")) {
      boolean isUser =
          text.matches("[^/:]+:[^/@]*@.*") && !scheme.group(1).equalsIgnoreCase("mailto");
      throw isUser
          ? credentials()
          : new InvalidInputException(
              "url-scheme",
              "Only http and https can be checked, not " + Texts.quote(scheme.group(1)) + ".");
    }
    boolean isPath = text.startsWith("/") && !text.startsWith("//");
    HttpUrl url = isPath ? null : Urls.resolve(null, guessed ? "https://" + text : text);
    if (url != null && !(url.username().isEmpty() && url.password().isEmpty())) {
      throw credentials();
    }
    if (url == null
        || !HOST.matcher(url.host()).matches()
        || (guessed && LLMS_NAME.matcher(url.host()).matches())) {
      String shown = text.contains("@") ? "That" : Texts.quote(text);
      throw new InvalidInputException("url-invalid", shown + " is not a web address." + EXAMPLE);
    }
    return new Target(withLowerCaseFileName(url), guessed);
  }

  /** Agents ask for "llms.txt", whatever a person with caps lock on typed. */
  private static HttpUrl withLowerCaseFileName(HttpUrl url) {
    return Urls.fileName(url).equalsIgnoreCase("llms.txt")
        ? url.newBuilder().setPathSegment(url.pathSize() - 1, "llms.txt").build()
        : url;
  }

  private static InvalidInputException credentials() {
    return new InvalidInputException(
        "url-credentials",
        "The URL has credentials (a user name or password) in it. Leave them out.");
  }

  public Target overHttp() {
    return new Target(url.newBuilder().scheme("http").build(), false);
  }

  /** The llms.txt that stands closest to this address. */
  public HttpUrl nearestFile() {
    if (Urls.isLlmsFile(url)) {
      return url;
    }
    String name = Urls.fileName(url);
    boolean mayBeDirectory = !name.isEmpty() && !name.matches(".*\\.[A-Za-z]{2,5}");
    return Urls.at(
        url,
        mayBeDirectory ? url.encodedPath().replaceFirst("^/+", "/") + "/llms.txt" : "llms.txt");
  }
}
