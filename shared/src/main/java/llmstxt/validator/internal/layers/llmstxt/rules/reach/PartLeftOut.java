package llmstxt.validator.internal.layers.llmstxt.rules.reach;

import llmstxt.validator.internal.layers.llmstxt.evidence.Coverage;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Severity;

final class PartLeftOut extends Rule<LlmsFile> {
  /** A page that a listed page links to has links of its own, which are not followed. */
  private static final int BEYOND_A_LINKED_PAGE = 2;

  private static final double ENOUGH = 0.9;

  /** Of a large part, this many times the square root of its pages are enough. */
  private static final int ENOUGH_OF_MANY = 10;

  PartLeftOut() {
    super(
        About.advice(
                "sitemap-section-left-out",
                Severity.WARNING,
                "A part of the site is out of an agent's reach",
                "An agent that goes by the file does not learn of these pages. A selection is"
                    + " right, if the listed pages link onward. It is a tip for a blog or a shop's"
                    + " products, and where we read only a sample. On the command line, --exclude"
                    + " names pages that are not meant for agents.",
                "Link to the part's pages, or to an overview whose text links to them.")
            .many("{} parts of the site are out of an agent's reach"));
  }

  /** How much of a part the file fails to lead into, from 0 to 1. */
  static double gap(Coverage.Part part) {
    double enough =
        Math.min(Math.floor(ENOUGH * part.pages()), ENOUGH_OF_MANY * Math.sqrt(part.pages()));
    return Math.max(0, 1 - (part.reached() + BEYOND_A_LINKED_PAGE * part.linked()) / enough);
  }

  @Override
  public void check(LlmsFile top, Findings findings) {
    ReachRules.coverage(top)
        .ifPresent(
            coverage -> {
              int all =
                  coverage.sum(part -> part.need() == Coverage.Need.OPTIONAL ? 0 : part.pages());
              for (Coverage.Part part : coverage.parts()) {
                boolean costs = part.need() == Coverage.Need.MAIN && coverage.isExact();
                if (part.need() != Coverage.Need.NONE
                    && (costs ? gap(part) > 0 : part.reached() == 0)) {
                  findings
                      .add(
                          "{} has {} pages. The file lists {}{}.",
                          part.url(),
                          part.pages(),
                          part.listed() == 0 ? Message.of("none") : part.listed(),
                          part.reached() > part.listed()
                              ? Message.of(", and leads to {} more", part.reached() - part.listed())
                              : Message.of(coverage.isExact() ? ", and leads to no other" : ""))
                      .at(part.url())
                      .rated(costs ? Severity.WARNING : Severity.INFO)
                      .weighing(costs ? gap(part) * part.pages() / all : 0);
                }
              }
            });
  }
}
