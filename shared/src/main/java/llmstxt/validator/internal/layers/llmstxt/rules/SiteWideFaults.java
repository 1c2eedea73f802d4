package llmstxt.validator.internal.layers.llmstxt.rules;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

/**
 * Shut-out agents and empty pages are errors where they hit most of the site, and else warnings.
 */
final class SiteWideFaults {
  private SiteWideFaults() {}

  static void rate(List<RuleResult> results, LlmsFile top) {
    for (RuleResult result : results) {
      switch (result.about().id()) {
        case "robots-blocks-file" -> {
          // An index that is closed along with the main file is no second fault.
          if (result.occurrences().stream().anyMatch(found -> found.file() == null)) {
            result.occurrences().removeIf(found -> found.file() != null);
            rate(result, 1);
          }
        }
        case "robots-blocks-links" -> rate(result, ownLinks(top).count());
        case "link-needs-javascript" ->
            rate(
                result,
                ownLinks(top)
                    .filter(link -> !link.getValue().equals(LinkVerdict.Unchecked.NOT_CHOSEN))
                    .count());
        default -> {}
      }
    }
  }

  private static Stream<Map.Entry<HttpUrl, LinkVerdict>> ownLinks(LlmsFile top) {
    return top.withNested()
        .flatMap(
            file ->
                file.document().targets().entrySet().stream()
                    .filter(
                        link ->
                            !top.document().hasUrl()
                                || Urls.sameSite(link.getKey(), top.document().url()))
                    .map(link -> Map.entry(link.getKey(), file.verdict(link.getValue()))));
  }

  private static void rate(RuleResult result, long among) {
    boolean hitsMost =
        result.occurrences().stream().mapToDouble(Occurrence::weight).sum() * 2 > among;
    result
        .occurrences()
        .forEach(found -> found.rated(hitsMost ? Severity.ERROR : Severity.WARNING));
  }
}
