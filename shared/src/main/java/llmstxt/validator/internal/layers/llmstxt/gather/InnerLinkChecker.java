package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.LinkChecker;
import llmstxt.validator.internal.crawl.LinkContext;
import llmstxt.validator.internal.crawl.PageReader;
import llmstxt.validator.internal.crawl.PerHostPool;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.document.Addresses;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.layers.llmstxt.evidence.Correction;
import llmstxt.validator.internal.layers.llmstxt.evidence.InnerLinks;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.page.Page;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Checks the links to the same site in the listed pages' own text, from the address that was read.
 */
final class InnerLinkChecker {
  private static final int MOST_TARGETS = 100_000;

  /** A dead link is asked a second time, as a browser would ask it. */
  private static final int REQUESTS_PER_LINK = 2;

  private static final List<Correction.Mistake> MISTAKES =
      List.of(
          Correction.Mistake.SUFFIX_MISSING,
          Correction.Mistake.BASE_PATH,
          Correction.Mistake.BASE_PATH_TWICE,
          Correction.Mistake.SUFFIX_DOUBLED,
          Correction.Mistake.ENDS_IN_HTML_MD,
          Correction.Mistake.ENDS_IN_INDEX_MD,
          Correction.Mistake.RELATIVE_TO_PAGE,
          Correction.Mistake.RELATIVE_TO_DIRECTORY,
          Correction.Mistake.RELATIVE_TO_ROOT,
          Correction.Mistake.FOLDER_MISSING,
          Correction.Mistake.TWINS_NOT_BUILT);

  private final Crawl crawl;
  private final LinkChecker checker;
  private final Map<HttpUrl, PageReader.Reading> read;
  private final Map<HttpUrl, LinkVerdict> verdicts;

  /** Each compared form's other form. */
  private final Map<HttpUrl, HttpUrl> twins = new HashMap<>();

  /** The addresses that another page links to. */
  private final Set<HttpUrl> onward = new HashSet<>();

  InnerLinkChecker(
      Crawl crawl,
      LinkChecker checker,
      Map<HttpUrl, PageReader.Reading> read,
      Map<HttpUrl, LinkVerdict> known) {
    this.crawl = crawl;
    this.checker = checker;
    this.read = read;
    verdicts = new HashMap<>(known);
    read.values().stream()
        .flatMap(reading -> Stream.ofNullable(reading.page().compared()))
        .forEach(
            both -> {
              twins.put(both.markdown(), both.page());
              twins.put(both.page(), both.markdown());
            });
    Stream.concat(
            twins.keySet().stream(), read.values().stream().map(reading -> reading.page().url()))
        .forEach(url -> verdicts.putIfAbsent(url, working(url)));
  }

  /** Addresses that need a request are asked while {@code requests} last, the most linked first. */
  InnerLinks check(int requests) {
    Map<HttpUrl, Integer> targets = new LinkedHashMap<>();
    forEachLink(
        (listed, link, target) -> {
          if (targets.size() < MOST_TARGETS || targets.containsKey(target)) {
            targets.merge(target, 1, Integer::sum);
            if (!onward.contains(target) && !Urls.pageKey(target).equals(Urls.pageKey(listed))) {
              onward.add(target);
            }
          }
        });
    ask(
        targets.entrySet().stream()
            .sorted(Map.Entry.<HttpUrl, Integer>comparingByValue().reversed())
            .map(Map.Entry::getKey),
        Math.max(0, requests / REQUESTS_PER_LINK));
    List<InnerLinks.Fault> faults = new ArrayList<>();
    forEachLink(
        (listed, link, target) -> {
          if (faults.size() < Limits.FAULTS_INSIDE_PAGES) {
            fault(listed, link, target).ifPresent(faults::add);
          }
        });
    for (Correction.Mistake mistake : MISTAKES) {
      correct(faults, mistake, requests == Integer.MAX_VALUE);
    }
    faults.removeIf(fault -> fault.kind() == InnerLinks.Kind.OUTSIDE && fault.mistake() == null);
    List<LinkVerdict> asked =
        targets.keySet().stream().map(verdicts::get).filter(Objects::nonNull).toList();
    return new InnerLinks(
        targets.size(),
        (int)
            asked.stream()
                .filter(
                    verdict ->
                        verdict instanceof LinkVerdict.Ok || verdict instanceof LinkVerdict.Broken)
                .count(),
        List.copyOf(faults),
        Obstacle.onePerReason(asked.stream().flatMap(verdict -> verdict.unanswered().stream())));
  }

  /** After {@link #check}, where the pages' links to other pages lead. Dead ones lead nowhere. */
  Set<HttpUrl> onward() {
    return onward.stream()
        .filter(url -> !(verdicts.get(url) instanceof LinkVerdict.Broken))
        .map(url -> verdicts.get(url) instanceof LinkVerdict.Ok ok ? ok.url() : url)
        .collect(toSet());
  }

  private interface LinkAction {
    void accept(HttpUrl listed, Page.Link link, HttpUrl target);
  }

  /** A link with a query may be a search or an action, and Cloudflare's are no pages. */
  private void forEachLink(LinkAction action) {
    Set<HttpUrl> pages = new HashSet<>();
    read.forEach(
        (listed, reading) -> {
          HttpUrl page = reading.page().url();
          for (Page.Link link : pages.add(page) ? reading.links() : List.<Page.Link>of()) {
            HttpUrl target = Urls.resolve(page, link.target());
            if (target != null
                && Urls.sameSite(target, page)
                && target.encodedQuery() == null
                && !target.encodedPath().startsWith("/cdn-cgi/")
                && !Addresses.isTemplate(link.target())) {
              action.accept(listed, link, target);
            }
          }
        });
  }

  private void ask(Stream<HttpUrl> urls, int most) {
    verdicts.putAll(
        PerHostPool.map(
            urls.filter(url -> !verdicts.containsKey(url)).distinct().limit(most).toList(),
            url -> {
              LinkChecker.Result result =
                  crawl.known(Purpose.NAMED_LLMS_TXT, url).isPresent()
                      ? checker.ask(Purpose.NAMED_LLMS_TXT, LinkContext.of(url))
                      : checker.check(LinkContext.of(url));
              // An empty file is there, as a download or a placeholder.
              return result.fetched().obstacle() == null
                      && result.fetched().has(PageSummary.Sign.EMPTY)
                  ? working(url)
                  : result.verdict();
            }));
  }

  private Optional<InnerLinks.Fault> fault(HttpUrl listed, Page.Link link, HttpUrl target) {
    BiFunction<InnerLinks.Kind, Message, Optional<InnerLinks.Fault>> fault =
        (kind, seen) ->
            Optional.of(
                new InnerLinks.Fault(
                    kind,
                    listed,
                    requireNonNull(read.get(listed)).page().url(),
                    link.line(),
                    link.target(),
                    target,
                    seen,
                    null,
                    null));
    LinkVerdict verdict = verdicts.get(target);
    int hash = link.target().indexOf('#');
    if (verdict instanceof LinkVerdict.Broken dead && dead.fault() != LinkVerdict.Fault.HOLLOW) {
      return fault.apply(InnerLinks.Kind.DEAD, dead.seen());
    } else if (verdict instanceof LinkVerdict.Unchecked outside && outside.inFolder() != null) {
      verdicts.putIfAbsent(outside.inFolder(), working(outside.inFolder()));
      return fault.apply(InnerLinks.Kind.OUTSIDE, Message.of("was not checked"));
    }
    String fragment = hash < 0 ? "" : link.target().substring(hash + 1);
    // API references name a whole page so, as in "Tide.html#pkg.Tide".
    boolean namesPage = fragment.isEmpty() || ("." + fragment).endsWith("." + Urls.slug(target));
    return !namesPage
            && verdict instanceof LinkVerdict.Ok ok
            && lacks(target, fragment)
            && Urls.slug(ok.url()).equals(Urls.slug(target))
            && lacksInPage(target, fragment)
        ? fault.apply(
            InnerLinks.Kind.FRAGMENT_MISSING,
            Message.of("has no heading or anchor named {}", fragment))
        : Optional.empty();
  }

  private boolean lacks(HttpUrl url, String fragment) {
    return crawl
        .known(Purpose.LINK, url)
        .filter(page -> page.obstacle() == null)
        .map(Fetched::summary)
        .filter(
            page ->
                (page.kind() == Content.Kind.HTML || page.kind() == Content.Kind.MARKDOWN)
                    && page.anchors().areAll()
                    && !page.anchors().lack(List.of(fragment), page.isHtml()).isEmpty())
        .isPresent();
  }

  /** Markdown seldom keeps the ids of its page, so a fragment that the page has is right. */
  private boolean lacksInPage(HttpUrl url, String fragment) {
    HttpUrl page = twins.get(url);
    return !Urls.isMarkdownFile(url) || (page == null ? twins.isEmpty() : lacks(page, fragment));
  }

  /** Without {@code mayAsk}, only an address that is known to work counts as a correction. */
  private void correct(List<InnerLinks.Fault> faults, Correction.Mistake mistake, boolean mayAsk) {
    List<HttpUrl> corrected =
        faults.stream()
            .flatMap(fault -> Stream.ofNullable(corrected(fault, mistake)))
            .distinct()
            .toList();
    if (mayAsk) {
      ask(corrected.stream(), Limits.TRIALS_OF_ALL_LINKS);
      ask(corrected.stream(), corrected.stream().anyMatch(this::works) ? corrected.size() : 0);
    }
    faults.replaceAll(
        fault -> {
          HttpUrl url = corrected(fault, mistake);
          return url != null && works(url) ? fault.correctedTo(url, mistake) : fault;
        });
  }

  private static LinkVerdict working(HttpUrl url) {
    return new LinkVerdict.Ok(url, false, Content.of(Content.Kind.UNREAD, 0, false));
  }

  private boolean works(HttpUrl url) {
    return verdicts.get(url) instanceof LinkVerdict.Ok;
  }

  private @Nullable HttpUrl corrected(InnerLinks.Fault fault, Correction.Mistake mistake) {
    if (fault.mistake() != null
        || fault.kind() == InnerLinks.Kind.FRAGMENT_MISSING
        || (fault.kind() == InnerLinks.Kind.OUTSIDE && mistake != Correction.Mistake.BASE_PATH)) {
      return null;
    }
    HttpUrl file = checker.scope().file();
    HttpUrl html =
        Urls.isMarkdownFile(fault.page())
            ? twins.getOrDefault(fault.page(), fault.page())
            : fault.page();
    HttpUrl url =
        switch (mistake) {
          case RELATIVE_TO_PAGE ->
              Urls.resolve(twins.getOrDefault(fault.page(), fault.page()), fault.written());
          case RELATIVE_TO_DIRECTORY ->
              Urls.resolve(html.newBuilder().addPathSegment("").build(), fault.written());
          case FOLDER_MISSING ->
              fault.written().startsWith("/") && html.pathSize() > 1
                  ? Urls.resolve(
                      html, "/" + html.encodedPathSegments().get(0) + fault.target().encodedPath())
                  : null;
          case RELATIVE_TO_ROOT -> Urls.resolve(file, fault.written());
          default -> Corrections.address(mistake, fault.target(), file);
        };
    return fault.target().equals(url) ? null : url;
  }
}
