package llmstxt.validator.internal.fetch;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.text.Json;
import okhttp3.HttpUrl;

/** Reads the rules of a _redirects file, which Cloudflare Pages has too, and of a netlify.toml. */
final class NetlifyRules {
  /** A splat, or a placeholder. */
  private static final Pattern TOKEN = Pattern.compile("/\\*$|\\*|:([A-Za-z]\\w*+)");

  private NetlifyRules() {}

  /**
   * Hosts skip a line that they cannot read. One with a condition, such as a country, is not for
   * every agent.
   */
  static List<HostRule> ofRedirectsFile(String text, HttpUrl base, boolean isCloudflare) {
    List<HostRule> rules = new ArrayList<>();
    for (String line : text.lines().toList()) {
      String[] words = line.replaceFirst("(?:^|\\s)#.*", "").strip().split("\\s+", -1);
      String status = words.length == 3 ? words[2] : "301";
      if ((words.length == 2 || words.length == 3) && status.matches("\\d{3}!?")) {
        int code = Integer.parseInt(status.substring(0, 3));
        boolean isForced = status.endsWith("!") || (isCloudflare && code / 100 == 3);
        pathOf(words[0], code, base)
            .ifPresent(path -> rules.add(rule(path, words[1], code, isForced, isCloudflare)));
      }
    }
    return rules;
  }

  /** The rules of a netlify.toml mean what those of _redirects do. */
  static List<HostRule> ofToml(JsonNode config, HttpUrl base) {
    List<HostRule> rules = new ArrayList<>();
    for (JsonNode rule : config.path("redirects")) {
      int status = rule.path("status").asInt(301);
      String from = Json.string(rule.path("from")).strip();
      String to = Json.string(rule.path("to")).strip();
      boolean isForced = rule.path("force").asBoolean();
      if (!to.isEmpty() && rule.path("query").isEmpty() && rule.path("conditions").isEmpty()) {
        pathOf(from.replaceFirst("^(?!/|https?://|$)", "/"), status, base)
            .ifPresent(path -> rules.add(rule(path, to, status, isForced, false)));
      }
    }
    return rules;
  }

  /** The decoded path that a rule starts from, if the rule is valid and is for this site. */
  private static Optional<String> pathOf(String source, int status, HttpUrl base) {
    return Optional.of(source)
        .filter(from -> from.matches("(?:/|https?://).*") && status >= 200 && status < 500)
        .map(from -> Urls.resolve(base, from))
        .filter(from -> from.query() == null && Urls.sameOrigin(from, base))
        .map(Urls::decodedPath);
  }

  /** A trailing slash makes no difference, unless the match must be exact. */
  private static HostRule rule(
      String path, String destination, int status, boolean isForced, boolean isExact) {
    String source = isExact ? path : path.replaceFirst("/$", "");
    List<String> names = new ArrayList<>();
    StringBuilder regex = new StringBuilder();
    int end = 0;
    for (Matcher token = TOKEN.matcher(source); token.find(); end = token.end()) {
      regex.append(Pattern.quote(source.substring(end, token.start())));
      regex.append(
          token.group(1) != null
              ? "(?<p%d>[^/]+)".formatted(names.size())
              : (token.group().equals("*")
                      ? "(?<p%d>.*)"
                      : isExact ? "/(?<p%d>.*)" : "(?:/(?<p%d>.*))?")
                  .formatted(names.size()));
      names.add(requireNonNullElse(token.group(1), "splat"));
    }
    return new HostRule(
        Pattern.compile(regex + Pattern.quote(source.substring(end)) + (isExact ? "" : "/?")),
        names,
        destination,
        status,
        isForced);
  }
}
