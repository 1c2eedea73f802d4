package llmstxt.validator.internal.fetch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** What a folder's host does with an address: the endings that it adds, and its redirects. */
public record Hosting(boolean addsEnding, boolean dropsSlash, List<HostRule> rules) {
  /** The files that a host reads. One that is not there is "", or a missing node. */
  public interface Files {
    String redirects();

    JsonNode netlify();

    JsonNode vercel();
  }

  /**
   * {@code named} is the host that the owner names, if any. {@code names} are those of the folder's
   * files.
   */
  public static Hosting of(
      @Nullable StaticHost named, HttpUrl base, Set<String> names, Files files) {
    StaticHost host = named == null ? StaticHost.hintedBy(names, base) : named;
    // A project may have the files of several hosts, and nothing says which of them counts.
    boolean isOpen = named == null && StaticHost.ofAddress(base).isEmpty();
    JsonNode none = MissingNode.getInstance();
    JsonNode netlify = isOpen || host == StaticHost.NETLIFY ? files.netlify() : none;
    JsonNode vercel = isOpen || host == StaticHost.VERCEL ? files.vercel() : none;
    String redirects = isOpen || host.readsRedirectsFile ? files.redirects() : "";
    boolean isClean = vercel.path("cleanUrls").asBoolean() || !netlify.isMissingNode();
    UnaryOperator<HostRule> trust = isOpen ? HostRule::fromDoubtfulFile : rule -> rule;
    try {
      List<HostRule> rules =
          Stream.of(
                  VercelRules.of(vercel).stream().map(trust),
                  NetlifyRules.ofRedirectsFile(redirects, base, host == StaticHost.CLOUDFLARE_PAGES)
                      .stream(),
                  NetlifyRules.ofToml(netlify, base).stream().map(trust))
              .flatMap(some -> some)
              .toList();
      // Where "x" finds x.html, it still does so once the host has added a slash.
      boolean addsSlash = host.addsEnding && vercel.path("trailingSlash").asBoolean();
      return new Hosting(
          host.addsEnding || isClean, host.dropsSlash || isClean || addsSlash, rules);
    } catch (PatternSyntaxException e) {
      throw new InvalidInputException(
          "file-unusable",
          "vercel.json has a source that is no valid pattern: "
              + Texts.quote(e.getDescription())
              + ".");
    }
  }

  /** Where a rule sends an address. */
  record Route(int status, HttpUrl target) {}

  /**
   * The first rule that applies. In a folder under a base path, a rule may or may not name that
   * path.
   */
  Optional<Route> route(HttpUrl url, HttpUrl base, boolean hasFile) {
    String path = Urls.decodedPath(url);
    String start = Urls.decodedPath(base);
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
                    // A rewrite that only drops the base path is how such a host finds this folder.
                    .map(
                        target ->
                            rule.status() == 200
                                    && Urls.sameOrigin(target, base)
                                    && Urls.decodedPath(target).equals(below)
                                ? url
                                : target)
                    .map(target -> new Route(rule.status(), target))
                    .stream())
        .findFirst();
  }
}
