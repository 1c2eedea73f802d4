package llmstxt.validator.internal.layers.llmstxt.rules.pages;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import llmstxt.validator.internal.layers.llmstxt.evidence.Correction;
import llmstxt.validator.internal.layers.llmstxt.evidence.InnerLinks;
import llmstxt.validator.internal.layers.llmstxt.rules.links.SharedCauses;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

/** One rule for each thing that can be wrong with a link inside a listed page. */
final class PageLink extends Rule<ListedPages> {
  static final PageLink DEAD =
      new PageLink(
          InnerLinks.Kind.DEAD,
          About.advice(
                  "page-link-broken",
                  Severity.WARNING,
                  "A link inside a page is dead",
                  "An agent resolves a link from the address that it read. A link that works on the"
                      + " HTML page may then lead nowhere.",
                  "Correct the link in the page's source, or remove it.")
              .many("{} links inside pages are dead"));

  static final PageLink OUTSIDE =
      new PageLink(
          InnerLinks.Kind.OUTSIDE,
          About.advice(
                  "page-link-other-base",
                  Severity.INFO,
                  "A link inside a page seems to lack the base path",
                  "The check is offline, and the link leads outside the folder. With the base path"
                      + " in front, it leads to a page of the folder.",
                  "If the link means that page, put the base path in front of it. To be sure, check"
                      + " without --offline.")
              .many("{} links inside pages seem to lack the base path"));

  static final PageLink FRAGMENT =
      new PageLink(
          InnerLinks.Kind.FRAGMENT_MISSING,
          About.advice(
                  "page-link-anchor-missing",
                  Severity.INFO,
                  "A link inside a page points to an anchor that is not there",
                  "The heading was probably renamed or moved, so the page may no longer answer what"
                      + " the link promises.",
                  "Correct what follows the \"#\", or link to the page that now has this part.")
              .many("{} links inside pages point to an anchor that is not there"));

  private final InnerLinks.Kind kind;

  private PageLink(InnerLinks.Kind kind, About about) {
    super(about);
    this.kind = kind;
  }

  @Override
  public void check(ListedPages site, Findings findings) {
    Map<Correction.Mistake, Occurrence.Cause> causes = new EnumMap<>(Correction.Mistake.class);
    Set<HttpUrl> listed = site.entries().stream().map(entry -> entry.link().url()).collect(toSet());
    for (InnerLinks.Fault fault : site.pages.innerLinks().faults()) {
      if (fault.kind() == kind && listed.contains(fault.listed())) {
        Occurrence found =
            findings
                .add("{} links to {}, which {}.", fault.page(), fault.target(), fault.seen())
                .at(fault.target())
                .inPage(fault.page(), fault.line())
                .suggest(fault.corrected())
                .harming(fault.listed())
                .weighing(0.5);
        if (fault.mistake() != null) {
          found.because(
              causes.computeIfAbsent(
                  fault.mistake(),
                  mistake ->
                      new Occurrence.Cause(
                          Texts.id(mistake),
                          Message.of(
                                  "{} For example, {} leads to {}, and {} works.",
                                  SharedCauses.cause(mistake, site.top.document().url()),
                                  fault.written(),
                                  fault.target(),
                                  requireNonNull(fault.corrected()))
                              .toString(),
                          SharedCauses.remedy(mistake))));
        }
      }
    }
  }
}
