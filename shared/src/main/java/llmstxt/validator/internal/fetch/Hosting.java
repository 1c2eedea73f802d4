package llmstxt.validator.internal.fetch;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.PatternSyntaxException;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** What a folder's host does with an address: the endings that it adds, and its redirects. */
public record Hosting(boolean addsEnding, boolean dropsSlash, List<HostRule> rules) {
  /**
   * {@code named} is the host that the owner names, if any. {@code files} are the names in the
   * folder, and {@code read} gives the text of one, or "".
   */
  public static Hosting of(
      @Nullable StaticHost named, HttpUrl base, Set<String> files, UnaryOperator<String> read) {
    StaticHost host = named == null ? StaticHost.hintedBy(files, base) : named;
    boolean isVercel = host == StaticHost.VERCEL;
    JsonNode vercel = vercelConfig(isVercel ? read.apply("vercel.json") : "");
    boolean isClean = vercel.path("cleanUrls").asBoolean();
    try {
      List<HostRule> rules = new ArrayList<>(HostRule.ofVercel(vercel));
      // A folder that has both files does not say which of them counts.
      if (host.readsRedirectsFile || (isVercel && named == null)) {
        rules.addAll(
            HostRule.ofRedirectsFile(
                read.apply("_redirects"), base, host == StaticHost.CLOUDFLARE_PAGES));
      }
      return new Hosting(
          host.addsEnding || isClean, host.dropsSlash || isClean, List.copyOf(rules));
    } catch (PatternSyntaxException e) {
      throw new InvalidInputException(
          "file-unusable",
          "vercel.json has a source that is no valid pattern: "
              + Texts.quote(e.getDescription())
              + ".");
    }
  }

  private static JsonNode vercelConfig(String text) {
    JsonNode config = Json.parse(text);
    if (!text.isBlank() && !config.isObject()) {
      throw new InvalidInputException("file-unusable", "vercel.json is not valid JSON.");
    }
    return config;
  }

  /** Where a rule sends an address. */
  record Route(int status, HttpUrl target) {}

  /**
   * The first rule that applies. In a folder under a base path, a rule may or may not name that
   * path.
   */
  Optional<Route> route(HttpUrl url, HttpUrl base, boolean hasFile) {
    String path = "/" + String.join("/", url.pathSegments());
    String start = "/" + String.join("/", base.pathSegments());
    String below = path.substring(Math.min(path.length(), start.length() - 1));
    return rules.stream()
        .filter(rule -> rule.isForced() || !hasFile)
        .flatMap(
            rule ->
                rule
                    .apply(path)
                    .filter(to -> !to.startsWith("/") || to.startsWith(start) || below.equals(path))
                    .or(
                        () ->
                            rule.apply(below)
                                .map(
                                    to ->
                                        to.startsWith("/")
                                            ? base.encodedPath()
                                                + to.substring(
                                                    to.startsWith(start) ? start.length() : 1)
                                            : to))
                    .or(() -> rule.apply(path))
                    .map(to -> Urls.resolve(url, to))
                    .map(target -> new Route(rule.status(), target))
                    .stream())
        .findFirst();
  }
}
