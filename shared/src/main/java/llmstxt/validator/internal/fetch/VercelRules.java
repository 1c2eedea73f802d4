package llmstxt.validator.internal.fetch;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.text.Json;

/** Reads the rules of a vercel.json. */
final class VercelRules {
  /** A group in a pattern, with up to two more inside it. */
  private static final String GROUP = "\\((?:[^()]|\\((?:[^()]|\\([^()]*+\\))*+\\))*+\\)";

  /**
   * In the syntax of path-to-regexp: an escaped character; or a name, a group, or both, and a
   * modifier.
   */
  private static final Pattern TOKEN =
      Pattern.compile("\\\\(.)|(/?)(?::(\\w++)(GROUP)?|(GROUP))([*+?]?)".replace("GROUP", GROUP));

  /** In a regular expression: an escaped character, a class, or the start of a capturing group. */
  private static final Pattern CAPTURE =
      Pattern.compile("\\\\.|\\[[^\\]]*+\\]|(\\()(?:\\?P?<(\\w++)>|(?!\\?))");

  private VercelRules() {}

  /** The ending is put right first. Redirects come before the files, and rewrites after them. */
  static List<HostRule> of(JsonNode config) {
    List<HostRule> rules = routes(config.path("routes"));
    if (config.path("cleanUrls").asBoolean()) {
      rules.add(slash(".*/", "index\\.html", "$1"));
      rules.add(slash(".*", "\\.html", "$1"));
    }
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
        if (isUnconditional(rule)) {
          rules.add(
              rule(
                  Json.string(rule.path("source")),
                  Json.string(rule.path("destination")),
                  kind.equals("rewrites") ? 200 : redirect));
        }
      }
    }
    return rules;
  }

  private static boolean isUnconditional(JsonNode rule) {
    return !rule.has("has") && !rule.has("missing");
  }

  /**
   * The older form, with regular expressions. Those after the entry for the files come after them.
   */
  private static List<HostRule> routes(JsonNode routes) {
    List<HostRule> rules = new ArrayList<>();
    boolean isBeforeFiles = true;
    for (JsonNode route : routes) {
      isBeforeFiles &= !route.has("handle");
      JsonNode headers = route.path("headers");
      String to =
          headers
              .path("Location")
              .asText(headers.path("location").asText(route.path("dest").asText()));
      if (!to.isEmpty() && isUnconditional(route) && !route.path("continue").asBoolean()) {
        List<String> names = new ArrayList<>();
        String regex =
            CAPTURE
                .matcher(Json.string(route.path("src")))
                .replaceAll(
                    token -> {
                      if (token.group(1) == null) {
                        return "$0";
                      }
                      names.add(requireNonNullElse(token.group(2), ""));
                      return "(?<p" + (names.size() - 1) + ">";
                    });
        rules.add(
            new HostRule(
                Pattern.compile(regex),
                names,
                to.replaceAll("\\$(?=[A-Za-z])", ":"),
                route.path("status").asInt(200),
                isBeforeFiles));
      }
    }
    return rules;
  }

  private static HostRule slash(String path, String ending, String destination) {
    return new HostRule(
        Pattern.compile("(?<p0>" + path + ")" + ending), List.of(""), destination, 308, true);
  }

  private static HostRule rule(String source, String destination, int status) {
    List<String> names = new ArrayList<>();
    StringBuilder regex = new StringBuilder();
    int end = 0;
    for (Matcher token = TOKEN.matcher(source); token.find(); end = token.end()) {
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
        destination.replaceAll("(:[A-Za-z]\\w*+)" + GROUP, "$1"),
        status,
        status != 200);
  }
}
