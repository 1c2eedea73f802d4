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
  static List<Outcome<Correction>> find(LlmsFile llmsFile, LinkChecker checker) {
    List<Outcome<Correction>> found = new ArrayList<>();
    Set<HttpUrl> explained = new HashSet<>();
    boolean areMostDead = llmsFile.counts().broken() > llmsFile.counts().ok();
    for (Correction.Mistake mistake : Correction.Mistake.values()) {
      Map<HttpUrl, HttpUrl> corrected = new LinkedHashMap<>();
      llmsFile
          .document()
          .targets()
          .forEach(
              (url, link) -> {
                HttpUrl other =
                    link.isFetchable() && !explained.contains(url)
                        ? correct(mistake, link, url, llmsFile, areMostDead)
                        : null;
                if (other != null && !other.equals(url)) {
                  corrected.put(url, other);
                }
              });
      if (!corrected.isEmpty()) {
        Outcome<Correction> correction =
            attempt(
                mistake,
                corrected,
                url -> check(llmsFile, checker, url, requireNonNull(corrected.get(url))));
        found.add(correction);
        if (correction instanceof Outcome.Yes<Correction> works) {
          explained.addAll(works.value().links());
        }
      }
    }
    return List.copyOf(found);
  }

  private static LinkVerdict check(
      LlmsFile llmsFile, LinkChecker checker, HttpUrl link, HttpUrl corrected) {
    return checker
        .check(
            new LinkContext(
                corrected,
                llmsFile.document().url(),
                requireNonNull(llmsFile.document().targets().get(link)).name(),
                "",
                Set.of()))
        .verdict();
  }

  /** Yes if most of the first few work, and unknown if those without an answer could decide it. */
  private static Outcome<Correction> attempt(
      Correction.Mistake mistake,
      Map<HttpUrl, HttpUrl> corrected,
      Function<HttpUrl, LinkVerdict> check) {
    List<HttpUrl> urls = corrected.keySet().stream().limit(Limits.LINK_SAMPLE).toList();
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
    Set<HttpUrl> links = new HashSet<>(corrected.keySet());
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
      Correction.Mistake mistake, Link link, HttpUrl url, LlmsFile llmsFile, boolean areMostDead) {
    HttpUrl file = llmsFile.document().url();
    boolean dead =
        llmsFile.verdict(link) instanceof LinkVerdict.Broken broken
            && broken.fault() != LinkVerdict.Fault.HOLLOW;
    String path = url.encodedPath();
    return switch (mistake) {
      case BASE_PATH -> {
        String base = Urls.at(file, ".").encodedPath();
        yield dead && Urls.sameOrigin(url, file) && !path.startsWith(base)
            ? url.newBuilder().encodedPath(base + path.substring(1)).build()
            : null;
      }
      case EXTRA_SEGMENT -> {
        int depth = file.pathSize() - 1;
        yield dead
                && areMostDead
                && url.toString().startsWith(Urls.at(file, ".").toString())
                && url.pathSize() > depth + 1
            ? url.newBuilder().removePathSegment(depth).build()
            : null;
      }
      case SUFFIX_DOUBLED ->
          dead
              ? url.newBuilder()
                  .encodedPath(
                      path.replaceFirst("\\.mdx?\\.md$", ".md")
                          .replaceFirst("(\\.html|\\.txt)\\1$", "$1"))
                  .build()
              : null;
      case TWINS_NOT_BUILT ->
          dead && path.endsWith(".md")
              ? url.newBuilder()
                  .encodedPath(path.replaceFirst("(?:(?<=/)index(?:\\.html)?)?\\.md$", ""))
                  .build()
              : null;
      case OTHER_HOST ->
          llmsFile.document().hasUrl()
                  && !llmsFile.isOwnHost(link)
                  && (Urls.isLocal(url.host()) || Addresses.isStaging(url.host()))
              ? file.newBuilder().encodedPath(path).encodedQuery(url.encodedQuery()).build()
              : null;
      case SUFFIX_AFTER_FRAGMENT -> Addresses.withSuffixBeforeFragment(link);
    };
  }
}
