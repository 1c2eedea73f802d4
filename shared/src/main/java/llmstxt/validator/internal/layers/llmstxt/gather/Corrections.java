package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.LinkChecker;
import llmstxt.validator.internal.crawl.LinkContext;
import llmstxt.validator.internal.crawl.PerHostPool;
import llmstxt.validator.internal.document.Addresses;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.layers.llmstxt.evidence.Correction;
import llmstxt.validator.internal.layers.llmstxt.evidence.LinkTally;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Where links fail alike, tries the likely correction on a few of them, and on the rest if it
 * works.
 */
final class Corrections {
  private Corrections() {}

  /**
   * For each mistake that links seem to have, whether correcting it works. A link is in one at
   * most.
   */
  static List<Outcome<Correction>> find(LlmsFile top, LinkChecker checker) {
    List<Outcome<Correction>> found = new ArrayList<>();
    Set<HttpUrl> explained = new HashSet<>();
    LinkTally tally = new LinkTally(top);
    boolean areMostDead = tally.count(LinkVerdict.Broken.class) > tally.count(LinkVerdict.Ok.class);
    HttpUrl file = top.document().url();
    for (Correction.Mistake mistake : Correction.Mistake.values()) {
      Map<HttpUrl, LinkContext> corrected = new LinkedHashMap<>();
      top.withNested()
          .forEach(
              index ->
                  index
                      .document()
                      .targets()
                      .forEach(
                          (url, link) -> {
                            HttpUrl other =
                                link.isFetchable() && !explained.contains(url)
                                    ? correct(mistake, link, index, file, areMostDead)
                                    : null;
                            if (other != null && !other.equals(url)) {
                              corrected.putIfAbsent(
                                  url, new LinkContext(other, file, link.name(), "", Set.of()));
                            }
                          }));
      if (!corrected.isEmpty()) {
        Outcome<Correction> correction =
            attempt(
                mistake,
                corrected.keySet(),
                url -> checker.check(requireNonNull(corrected.get(url))).verdict());
        found.add(correction);
        if (correction instanceof Outcome.Yes<Correction> works) {
          explained.addAll(works.value().links());
        }
      }
    }
    return List.copyOf(found);
  }

  /** Yes if most of the first few work, and unknown if those without an answer could decide it. */
  private static Outcome<Correction> attempt(
      Correction.Mistake mistake, Set<HttpUrl> corrected, Function<HttpUrl, LinkVerdict> check) {
    List<HttpUrl> urls = corrected.stream().limit(Limits.LINK_SAMPLE).toList();
    List<HttpUrl> few = urls.subList(0, Math.min(urls.size(), Limits.TRIALS));
    Map<HttpUrl, LinkVerdict> verdicts = new HashMap<>(PerHostPool.map(few, check));
    long working = verdicts.values().stream().filter(LinkVerdict.Ok.class::isInstance).count();
    if (working * 2 <= few.size()) {
      List<Obstacle> unanswered =
          few.stream()
              .flatMap(url -> requireNonNull(verdicts.get(url)).unanswered().stream())
              .toList();
      return (working + unanswered.size()) * 2 > few.size()
          ? Outcome.unknown(unanswered.get(0))
          : Outcome.no(few.get(0), "does not work with the correction either");
    }
    verdicts.putAll(PerHostPool.map(urls.subList(few.size(), urls.size()), check));
    Set<HttpUrl> links = new HashSet<>(corrected);
    Map<HttpUrl, LinkVerdict.Ok> worked = new LinkedHashMap<>();
    for (HttpUrl url : urls) {
      if (verdicts.get(url) instanceof LinkVerdict.Ok ok) {
        worked.put(url, ok);
      } else if (verdicts.get(url) instanceof LinkVerdict.Broken broken
          && broken.fault() != LinkVerdict.Fault.HOLLOW) {
        links.remove(url);
      }
    }
    return Outcome.yes(
        new Correction(mistake, Set.copyOf(links), Collections.unmodifiableMap(worked)));
  }

  private static @Nullable HttpUrl correct(
      Correction.Mistake mistake, Link link, LlmsFile llmsFile, HttpUrl file, boolean areMostDead) {
    HttpUrl url = requireNonNull(link.url());
    boolean dead =
        llmsFile.verdict(link) instanceof LinkVerdict.Broken broken
            && broken.fault() != LinkVerdict.Fault.HOLLOW
            && broken.fault() != LinkVerdict.Fault.EMPTY;
    return switch (mistake) {
      case BASE_PATH,
          BASE_PATH_TWICE,
          SUFFIX_DOUBLED,
          ENDS_IN_HTML_MD,
          ENDS_IN_INDEX_MD,
          TWINS_NOT_BUILT ->
          dead ? address(mistake, url, file) : null;
      case EXTRA_SEGMENT -> dead && areMostDead ? address(mistake, url, file) : null;
      case OTHER_HOST ->
          llmsFile.document().hasUrl()
                  && !llmsFile.isOwnHost(link)
                  && (Urls.isLocal(url.host()) || Addresses.isStaging(url.host()))
              ? file.newBuilder()
                  .encodedPath(url.encodedPath())
                  .encodedQuery(url.encodedQuery())
                  .build()
              : null;
      case SUFFIX_AFTER_FRAGMENT -> Addresses.withSuffixBeforeFragment(link);
      case SUFFIX_MISSING,
          RELATIVE_TO_PAGE,
          RELATIVE_TO_ROOT,
          RELATIVE_TO_DIRECTORY,
          FOLDER_MISSING ->
          null;
    };
  }

  /**
   * The address without a mistake in its path. It is the same address if it has no such mistake.
   */
  static HttpUrl address(Correction.Mistake mistake, HttpUrl url, HttpUrl file) {
    String path = url.encodedPath();
    String base = Urls.at(file, ".").encodedPath();
    boolean isOwn = Urls.sameOrigin(url, file);
    int below = path.indexOf('/', base.length());
    return url.newBuilder()
        .encodedPath(
            switch (mistake) {
              case BASE_PATH -> isOwn && !path.startsWith(base) ? base + path.substring(1) : path;
              case BASE_PATH_TWICE ->
                  isOwn && path.startsWith(base + base.substring(1))
                      ? path.substring(base.length() - 1)
                      : path;
              case EXTRA_SEGMENT ->
                  isOwn && path.startsWith(base) && below > 0
                      ? base + path.substring(below + 1)
                      : path;
              case SUFFIX_DOUBLED ->
                  path.replaceFirst("\\.mdx?\\.md$", ".md")
                      .replaceFirst("(\\.html|\\.txt)\\1$", "$1");
              case SUFFIX_MISSING ->
                  Urls.isMarkdownFile(url) || path.equals("/")
                      ? path
                      : path.replaceFirst("(?:/|\\.html)$", "") + ".md";
              case ENDS_IN_HTML_MD -> path.replaceFirst("(?<!\\.html|\\.md)\\.md$", ".html.md");
              case ENDS_IN_INDEX_MD ->
                  path.replaceFirst("(?<!\\.html|\\.md|/index)\\.md$", "/index.md");
              case TWINS_NOT_BUILT -> path.replaceFirst("(?:(?<=/)index(?:\\.html)?)?\\.md$", "");
              case OTHER_HOST,
                  SUFFIX_AFTER_FRAGMENT,
                  RELATIVE_TO_PAGE,
                  RELATIVE_TO_ROOT,
                  RELATIVE_TO_DIRECTORY,
                  FOLDER_MISSING ->
                  path;
            })
        .build();
  }
}
