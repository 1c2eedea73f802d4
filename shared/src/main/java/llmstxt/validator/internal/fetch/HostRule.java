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

/**
 * One redirect or rewrite of a static host.
 *
 * @param source matches a decoded path
 * @param names those of the source's groups, in order
 * @param status 200 for a rewrite
 * @param isForced whether it applies even where a file is
 */
record HostRule(
    Pattern source, List<String> names, String destination, int status, boolean isForced) {
  /** In _redirects: a splat, or a placeholder. */
  private static final Pattern SIMPLE_TOKEN = Pattern.compile("/\\*$|\\*|:([A-Za-z]\\w*+)");

  /**
   * In vercel.json, which has the syntax of path-to-regexp: a name, a group, or both, and a
   * modifier.
   */
  private static final Pattern VERCEL_TOKEN =
      Pattern.compile(
          "\\\\(.)|(/?)(?::(\\w++)(\\(GROUP\\))?|(\\(GROUP\\)))([*+?]?)"
              .replace("GROUP", "(?:[^()]|\\((?:[^()]|\\([^()]*+\\))*+\\))*+"));

  private static final Pattern REFERENCE =
      Pattern.compile(":([A-Za-z]\\w*+)(?:[*+]|\\?$)?|\\$(\\d)");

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
            .ifPresent(path -> rules.add(simple(path, words[1], code, isForced, isCloudflare)));
      }
    }
    return rules;
  }

  /** The rules of a netlify.toml mean what those of _redirects do. */
  static List<HostRule> ofNetlify(JsonNode config, HttpUrl base) {
    List<HostRule> rules = new ArrayList<>();
    for (JsonNode rule : config.path("redirects")) {
      int status = rule.path("status").asInt(301);
      String to = Json.string(rule.path("to")).strip();
      boolean isForced = rule.path("force").asBoolean();
      if (!to.isEmpty() && rule.path("query").isEmpty() && rule.path("conditions").isEmpty()) {
        pathOf(Json.string(rule.path("from")).strip(), status, base)
            .ifPresent(path -> rules.add(simple(path, to, status, isForced, false)));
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
        .map(from -> "/" + String.join("/", from.pathSegments()));
  }

  /** A trailing slash makes no difference, unless the match must be exact. */
  private static HostRule simple(
      String path, String destination, int status, boolean isForced, boolean isExact) {
    String source = isExact ? path : path.replaceFirst("/$", "");
    List<String> names = new ArrayList<>();
    StringBuilder regex = new StringBuilder();
    int end = 0;
    for (Matcher token = SIMPLE_TOKEN.matcher(source); token.find(); end = token.end()) {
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

  /** The slash is put right first. Redirects come before the files, and rewrites after them. */
  static List<HostRule> ofVercel(JsonNode config) {
    List<HostRule> rules = new ArrayList<>();
    if (config.path("trailingSlash").isBoolean()) {
      boolean addsSlash = config.path("trailingSlash").booleanValue();
      rules.add(slash(addsSlash ? ".*/[^/]+\\.\\w+" : ".+", "/", "$1"));
      if (addsSlash) {
        rules.add(slash("(?!/\\.well-known/).*/[^/.]+", "", "$1/"));
      }
    }
    for (String kind : List.of("redirects", "rewrites")) {
      for (JsonNode rule : config.path(kind)) {
        int redirect =
            rule.path("statusCode").asInt(rule.path("permanent").asBoolean(true) ? 308 : 307);
        if (!rule.has("has") && !rule.has("missing")) {
          rules.add(
              vercel(
                  Json.string(rule.path("source")),
                  Json.string(rule.path("destination")),
                  kind.equals("rewrites") ? 200 : redirect));
        }
      }
    }
    return rules;
  }

  private static HostRule slash(String path, String ending, String destination) {
    return new HostRule(
        Pattern.compile("(?<p0>" + path + ")" + ending), List.of(""), destination, 308, true);
  }

  private static HostRule vercel(String source, String destination, int status) {
    List<String> names = new ArrayList<>();
    StringBuilder regex = new StringBuilder();
    int end = 0;
    for (Matcher token = VERCEL_TOKEN.matcher(source); token.find(); end = token.end()) {
      regex.append(
          Pattern.quote(
              source.substring(end, token.start()) + requireNonNullElse(token.group(1), "")));
      if (token.group(1) == null) {
        String one =
            requireNonNullElse(token.group(4), requireNonNullElse(token.group(5), "[^/]+?"));
        String modifier = token.group(6);
        String all = modifier.matches("[*+]") ? one + "(?:/" + one + ")*" : one;
        regex.append(
            "(?:"
                + token.group(2)
                + "(?<p"
                + names.size()
                + ">"
                + all
                + "))"
                + (modifier.matches("[*?]") ? "?" : ""));
        names.add(requireNonNullElse(token.group(3), ""));
      }
    }
    return new HostRule(
        Pattern.compile(regex + Pattern.quote(source.substring(end))),
        names,
        destination,
        status,
        status != 200);
  }

  HostRule unforced() {
    return new HostRule(source, names, destination, status, false);
  }

  /** The destination for this path, if the rule matches it. */
  Optional<String> apply(String path) {
    Matcher match = source.matcher(path);
    if (!match.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        REFERENCE
            .matcher(destination)
            .replaceAll(
                reference -> {
                  int index =
                      reference.group(2) != null
                          ? Integer.parseInt(reference.group(2)) - 1
                          : names.indexOf(reference.group(1));
                  return Matcher.quoteReplacement(
                      index < 0 || index >= names.size()
                          ? reference.group()
                          : requireNonNullElse(match.group("p" + index), "")
                              .replace("%", "%25")
                              .replace("?", "%3F")
                              .replace("#", "%23"));
                }));
  }
}
