package llmstxt.validator.internal.layers.llmstxt.judge;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Sums a score up in one sentence that an owner who is no programmer understands. */
final class Verdicts {
  static final String ABSENT =
      "This site has no llms.txt, so agents must guess which pages to read.";
  static final String UNKNOWN = "The llms.txt could not be checked.";

  private static final int GOOD = 90;
  private static final int FAIR = 60;

  private Verdicts() {}

  static String of(Listing file, int score, List<Finding> findings) {
    long dead =
        file.withNested()
            .flatMap(listing -> listing.linksThatAre(Verdict.Broken.class).keySet().stream())
            .map(Link::url)
            .distinct()
            .count();
    List<Finding> errors =
        findings.stream().filter(finding -> finding.severity() == Severity.ERROR).toList();
    if (dead > 0 && score < 100) {
      return "The llms.txt sends agents to " + Texts.count(dead, "dead link") + ".";
    }
    if (!errors.isEmpty()) {
      return "The llms.txt has "
          + Texts.count(errors.stream().mapToLong(Finding::count).sum(), "error")
          + " to fix.";
    }
    if (score >= GOOD) {
      return score == 100
          ? "The llms.txt is in good shape."
          : "The llms.txt is in good shape, with a little left to gain.";
    }
    return score >= FAIR
        ? "The llms.txt works, and could tell agents more."
        : "The llms.txt gives agents little to go on.";
  }

  /** Null unless some links were asked, and others were left out. */
  static Report.@Nullable Sample sample(Listing file) {
    Set<HttpUrl> all = new HashSet<>();
    Set<HttpUrl> chosen = new HashSet<>();
    if (!file.verdicts().isEmpty()) {
      file.withNested()
          .forEach(
              listing -> {
                listing.document().targets().values().stream()
                    .filter(Link::isFetchable)
                    .forEach(link -> all.add(requireNonNull(link.url())));
                chosen.addAll(listing.verdicts().keySet());
              });
    }
    return chosen.size() < all.size() ? new Report.Sample(chosen.size(), all.size()) : null;
  }
}
