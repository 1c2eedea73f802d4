package llmstxt.validator.internal.layers.llmstxt.judge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.ListedPage;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.layers.llmstxt.evidence.Coverage;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.rules.links.Reach;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.SitePart;
import llmstxt.validator.report.Status;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** The site's parts, with what an agent gets of each page. */
final class CoverageReport {
  private static final int MOST_PARTS = 50;
  private static final int PAGES_PER_PART = 20;

  private final LlmsFile top;
  private final Points points;
  private final Map<HttpUrl, LinkVerdict> verdicts = new HashMap<>();

  CoverageReport(LlmsFile top, Points points) {
    this.top = top;
    this.points = points;
    top.withNested().forEach(file -> verdicts.putAll(file.verdicts()));
  }

  /** Null for a draft, and where no link was to be checked. */
  LlmsTxt.@Nullable Coverage build() {
    Coverage coverage = top.around().coverage();
    Outcome<Integer> sitemap = top.around().sitemap();
    if (coverage == null || sitemap == null) {
      return null;
    }
    boolean isKnown = coverage.source() != Coverage.Source.LINKS;
    List<Content> html =
        Reach.ownContent(top).map(LinkVerdict.Ok::content).filter(Content::isPage).toList();
    List<SitePart> parts = new ArrayList<>(coverage.parts().stream().map(this::part).toList());
    while (parts.size() > MOST_PARTS) {
      SitePart smallest = parts.remove(parts.size() - 1);
      parts.set(MOST_PARTS - 1, parts.get(MOST_PARTS - 1).with(smallest));
    }
    // The picture shows the first few, which must hold those with the most trouble.
    parts.sort(
        Comparator.comparingInt(
            part ->
                -part.count(SitePart.State.DEAD)
                    - part.count(SitePart.State.DAMAGED)
                    - part.count(SitePart.State.OUT_OF_REACH)));
    return new LlmsTxt.Coverage(
        sitemap.match(read -> Status.PRESENT, none -> Status.ABSENT, unknown -> Status.UNKNOWN),
        sitemap.seen().orElse(0),
        coverage.parts().stream()
            .filter(
                part ->
                    isKnown
                        && !top.hasUnreadLinks()
                        && part.listed() == 0
                        && part.need() != Coverage.Need.NONE)
            .limit(MOST_PARTS)
            .map(part -> new LlmsTxt.Area(path(part), part.pages()))
            .toList(),
        html.size(),
        (int) html.stream().filter(Content::pointsBack).count(),
        isKnown ? Texts.id(coverage.source()) : null,
        isKnown ? coverage.sum(Coverage.Part::pages) : null,
        isKnown ? coverage.sum(Coverage.Part::listed) : null,
        isKnown ? coverage.sum(Coverage.Part::reached) : null,
        isKnown ? coverage.isExact() : null,
        List.copyOf(parts));
  }

  private static String path(Coverage.Part part) {
    return Texts.clean(part.url().encodedPath());
  }

  private SitePart part(Coverage.Part part) {
    // Where a page that we did not read may link to them, they are not known to be out of reach.
    SitePart.State unreached =
        requireNonNull(top.around().coverage()).isExact()
            ? SitePart.State.OUT_OF_REACH
            : SitePart.State.UNCHECKED;
    Map<SitePart.State, Integer> counts = new EnumMap<>(SitePart.State.class);
    Stream.of(SitePart.State.values()).forEach(state -> counts.put(state, 0));
    part.checkedLinks().forEach(link -> counts.merge(state(link), 1, Integer::sum));
    counts.merge(
        SitePart.State.UNCHECKED,
        part.listed() + part.deadLinks() - part.checkedLinks().size(),
        Integer::sum);
    counts.merge(SitePart.State.LINKED, part.reached() - part.listed(), Integer::sum);
    counts.merge(unreached, part.pages() - part.reached(), Integer::sum);
    return new SitePart(
        path(part),
        part.pages(),
        counts,
        Stream.concat(
                part.checkedLinks().stream().map(link -> Map.entry(link, state(link))),
                part.unlisted().stream()
                    .map(
                        page ->
                            Map.entry(
                                page.url(), page.isReached() ? SitePart.State.LINKED : unreached)))
            .sorted(Map.Entry.comparingByValue())
            .limit(PAGES_PER_PART)
            .map(
                page ->
                    new SitePart.Page(
                        Texts.clean(page.getKey().toString(), Limits.URL_LENGTH), page.getValue()))
            .toList());
  }

  private SitePart.State state(HttpUrl link) {
    ListedPage page = top.around().pages().listed().get(link);
    if (verdicts.get(link) instanceof LinkVerdict.Broken) {
      return SitePart.State.DEAD;
    } else if (points.harms(link)) {
      return SitePart.State.DAMAGED;
    }
    return page != null && page.comparison() != null && page.comparison().unanswered().isEmpty()
        ? SitePart.State.WHOLE
        : SitePart.State.UNCHECKED;
  }
}
