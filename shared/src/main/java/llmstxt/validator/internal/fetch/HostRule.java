package llmstxt.validator.internal.fetch;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
  private static final Pattern REFERENCE =
      Pattern.compile(":([A-Za-z]\\w*+)(?:[*+]|\\?$)?|\\$(\\d)");

  /**
   * The rule, for a file that may be left from an earlier host. Such a file often sends every
   * address to the site's new home, which must hide no page of the build.
   */
  HostRule fromDoubtfulFile() {
    return new HostRule(
        source, names, destination, status, isForced && destination.matches("[/$].*"));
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
