package llmstxt.validator.internal.layers.llmstxt.rules.links;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.MarkdownTrial;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.layers.llmstxt.evidence.Correction;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.Sitemap;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Status;
import org.jspecify.annotations.Nullable;

/** Sums up what an agent gets by following the file, for rules and for the report alike. */
public final class Reach {

  private static final int AREAS = 20;

  private Reach() {}

  /** Whether the site serves Markdown in any way. Null if no link was checked. */
  public static LlmsTxt.@Nullable Markdown markdown(LlmsFile file) {
    if (file.verdicts().isEmpty()) {
      return null;
    }
    List<MarkdownTrial> trials = file.around().markdown();
    List<String> ways =
        trials.stream()
            .flatMap(trial -> trial.waysThatWork().keySet().stream())
            .distinct()
            .sorted()
            .map(Texts::id)
            .toList();
    boolean isRuledOut =
        !trials.isEmpty()
            && trials.stream()
                .allMatch(trial -> trial.ways().keySet().stream().allMatch(trial::rulesOut))
            && !file.hasUnreadLinks()
            && file.withNested().noneMatch(LlmsFile::hasUndecidedPage);
    Status status =
        linksToMarkdown(file) || !ways.isEmpty()
            ? Status.PRESENT
            : isRuledOut ? Status.ABSENT : Status.UNKNOWN;
    return new LlmsTxt.Markdown(status, trials.size(), ways);
  }

  /** Null if no sitemap was looked for. */
  public static LlmsTxt.@Nullable Coverage coverage(LlmsFile file) {
    Outcome<Sitemap> sitemap = file.around().sitemap();
    if (sitemap == null) {
      return null;
    }
    List<Content> pages =
        ownContent(file).map(LinkVerdict.Ok::content).filter(Content::isPage).toList();
    return new LlmsTxt.Coverage(
        sitemap.match(read -> Status.PRESENT, none -> Status.ABSENT, unknown -> Status.UNKNOWN),
        sitemap.seen().map(Sitemap::pages).orElse(0),
        sitemap.seen().map(read -> leftOut(file, read)).orElse(List.of()),
        pages.size(),
        (int) pages.stream().filter(Content::pointsBack).count());
  }

  /**
   * The parts of the sitemap that no link leads to. Empty if a nested index was not read, since
   * that may link to any part.
   */
  private static List<LlmsTxt.Area> leftOut(LlmsFile file, Sitemap sitemap) {
    if (sitemap.areas().isEmpty() || file.hasUnreadLinks()) {
      return List.of();
    }
    String base = Urls.at(file.document().url(), ".").encodedPath();
    Map<String, Integer> areas = new TreeMap<>(sitemap.areas());
    file.withNested()
        .flatMap(listing -> listing.document().targets().keySet().stream())
        .filter(url -> Urls.sameSite(url, file.document().url()))
        .forEach(url -> areas.remove(Sitemap.area(base, url)));
    // A link that has only lost its base path still shows that its part was not left out.
    file.around().correctionsThatWork().stream()
        .filter(correction -> correction.mistake() == Correction.Mistake.BASE_PATH)
        .flatMap(correction -> correction.links().stream())
        .forEach(url -> areas.remove(Sitemap.area("/", url)));
    return areas.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .limit(AREAS)
        .map(area -> new LlmsTxt.Area(Texts.clean(base + area.getKey() + "/"), area.getValue()))
        .toList();
  }

  /** How many working links give each kind of content. */
  public static Map<String, Integer> content(LlmsFile file) {
    Map<String, Integer> kinds = new TreeMap<>();
    file.linksThatAre(LinkVerdict.Ok.class)
        .values()
        .forEach(ok -> kinds.merge(Texts.id(ok.content().kind()), 1, Integer::sum));
    return kinds;
  }

  private static boolean linksToMarkdown(LlmsFile file) {
    return file.withNested()
        .flatMap(Reach::ownContent)
        .anyMatch(ok -> ok.content().kind() == Content.Kind.MARKDOWN && !Urls.isLlmsFile(ok.url()));
  }

  private static Stream<LinkVerdict.Ok> ownContent(LlmsFile file) {
    return file.linksThatAre(LinkVerdict.Ok.class).values().stream()
        .filter(ok -> Urls.sameSite(ok.url(), file.document().url()));
  }
}
