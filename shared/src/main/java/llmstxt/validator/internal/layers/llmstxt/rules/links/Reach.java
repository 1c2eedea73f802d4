package llmstxt.validator.internal.layers.llmstxt.rules.links;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.MarkdownTrial;
import llmstxt.validator.internal.layers.llmstxt.evidence.Sitemap;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Status;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Sums up what an agent gets by following the file, for rules and for the report alike. */
public final class Reach {
  /** Fewer pages than this under a path are no section of the site. */
  private static final int AREA_PAGES = 3;

  private static final int AREAS = 20;

  private Reach() {}

  /** Null if no link was asked. A site that serves Markdown in any way has it. */
  public static LlmsTxt.@Nullable Markdown markdown(Listing file) {
    if (file.verdicts().isEmpty()) {
      return null;
    }
    List<MarkdownTrial> trials = file.around().markdown();
    List<String> ways =
        trials.stream()
            .flatMap(trial -> trial.ways().keySet().stream())
            .distinct()
            .sorted()
            .map(Texts::id)
            .toList();
    boolean linked = linksToMarkdown(file);
    Status status =
        linked || !ways.isEmpty()
            ? Status.PRESENT
            : !trials.isEmpty() && trials.stream().allMatch(MarkdownTrial::conclusive)
                ? Status.ABSENT
                : Status.UNKNOWN;
    return new LlmsTxt.Markdown(status, trials.size(), ways);
  }

  /** Null if no sitemap was looked for. */
  public static LlmsTxt.@Nullable Coverage coverage(Listing file) {
    Sitemap sitemap = file.around().sitemap();
    if (sitemap == null) {
      return null;
    }
    String base = Urls.at(file.document().url(), ".").encodedPath();
    Map<String, Integer> areas = new TreeMap<>();
    sitemap.pages().forEach(page -> areas.merge(area(base, page), 1, Integer::sum));
    if (!areas.isEmpty()) {
      allTargets(file)
          .filter(url -> Urls.sameSite(url, file.document().url()))
          .forEach(url -> areas.remove(area(base, url)));
    }
    List<LlmsTxt.Area> leftOut =
        areas.entrySet().stream()
            .filter(area -> area.getValue() >= AREA_PAGES && !area.getKey().isEmpty())
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .limit(AREAS)
            .map(area -> new LlmsTxt.Area(Texts.clean(base + area.getKey() + "/"), area.getValue()))
            .toList();
    List<Content> pages =
        ownContent(file).map(Verdict.Ok::content).filter(Content::isPage).toList();
    return new LlmsTxt.Coverage(
        sitemap.status(),
        sitemap.pages().size(),
        leftOut,
        pages.size(),
        (int) pages.stream().filter(Content::pointsBack).count());
  }

  /** How many working links give each kind of content. */
  public static Map<String, Integer> content(Listing file) {
    Map<String, Integer> kinds = new TreeMap<>();
    file.linksThatAre(Verdict.Ok.class)
        .values()
        .forEach(ok -> kinds.merge(Texts.id(ok.content().kind()), 1, Integer::sum));
    return kinds;
  }

  private static boolean linksToMarkdown(Listing file) {
    return ownContent(file)
            .anyMatch(
                ok -> ok.content().kind() == Content.Kind.MARKDOWN && !Urls.isLlmsFile(ok.url()))
        || file.around().nested().stream().anyMatch(Reach::linksToMarkdown);
  }

  private static Stream<Verdict.Ok> ownContent(Listing file) {
    return file.linksThatAre(Verdict.Ok.class).values().stream()
        .filter(ok -> Urls.sameSite(ok.url(), file.document().url()));
  }

  private static Stream<HttpUrl> allTargets(Listing file) {
    return Stream.concat(
        file.document().targets().keySet().stream(),
        file.around().nested().stream().flatMap(Reach::allTargets));
  }

  /** The first segment below the base. "/blog", "/blog.md" and "/blog/post" are all in "blog". */
  private static String area(String base, HttpUrl url) {
    String path = url.encodedPath();
    if (!path.startsWith(base)) {
      return "";
    }
    int slash = path.indexOf('/', base.length());
    return slash < 0
        ? path.substring(base.length()).replaceFirst("(?:\\.html?)?(?:\\.mdx?)?$", "")
        : path.substring(base.length(), slash);
  }
}
