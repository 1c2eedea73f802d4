package llmstxt.validator.internal.layers.llmstxt.judge;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import llmstxt.validator.internal.layers.llmstxt.evidence.Coverage;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.SitePart;
import org.jspecify.annotations.Nullable;

/** Three plain figures for the first screen of a report. Each says no more than was seen. */
final class Figures {
  private Figures() {}

  static List<String> of(LlmsFile top, LlmsTxt.@Nullable Coverage coverage) {
    int tokens =
        top.withNested().mapToInt(file -> Texts.estimateTokens(file.source().size())).sum();
    // An estimate gets two digits.
    int rounded = new BigDecimal(tokens).round(new MathContext(2)).intValue();
    String cost =
        (top.around().nestedRead().isEmpty() ? "The index costs about " : "The indexes cost about ")
            + Texts.count(rounded, "token")
            + ".";
    return coverage == null || coverage.parts().isEmpty()
        ? List.of(cost)
        : List.of(reach(top, coverage), whole(coverage), cost);
  }

  private static String reach(LlmsFile top, LlmsTxt.Coverage coverage) {
    Coverage counted = requireNonNull(top.around().coverage());
    // A page whose link is dead is listed, and yet no agent gets there.
    int pages =
        counted.sum(Coverage.Part::reached)
            - (coverage.count(SitePart.State.DEAD) - counted.sum(Coverage.Part::deadLinks));
    String atLeast = counted.isExact() ? "" : "at least ";
    return coverage.pages() == null
        ? "The file leads to "
            + atLeast
            + Texts.count(pages, "page")
            + " of yours. Without a sitemap, we cannot say how many it leaves out."
        : String.format(
            Locale.ROOT,
            "An agent can reach %s%,d of your %s.",
            atLeast,
            pages,
            Texts.count(coverage.pages(), "page"));
  }

  private static String whole(LlmsTxt.Coverage coverage) {
    int whole = coverage.count(SitePart.State.WHOLE);
    int checked =
        whole + coverage.count(SitePart.State.DAMAGED) + coverage.count(SitePart.State.DEAD);
    return checked == 0
        ? "No page of yours could be checked."
        : String.format(
            Locale.ROOT,
            "%,d of the %s that we checked %s whole.",
            whole,
            Texts.count(checked, "listed page"),
            whole == 1 ? "arrives" : "arrive");
  }
}
