package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.LinkChecker;
import llmstxt.validator.internal.crawl.LinkContext;
import llmstxt.validator.internal.crawl.PageReader;
import llmstxt.validator.internal.crawl.PerHostPool;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.crawl.Soft404;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.ListedPage;
import llmstxt.validator.internal.evidence.MarkdownTrial;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.PageWords;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.layers.llmstxt.evidence.Pages;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import okhttp3.HttpUrl;

/**
 * Checks the chosen links, and reads the site's own pages among them as they arrive. A sample
 * compares only a part of those with their other form.
 */
final class PageWalker {
  /** A sample compares this many pages, and one more for every four links. */
  private static final int FEWEST_COMPARED = 9;

  /** A sample's requests for pages stay under this many, and one more for every two links. */
  private static final int FEWEST_REQUESTS = 30;

  /** Kept for control requests, whose number is not known in advance. */
  private static final int RESERVE = 6;

  /** Links that are checked while the site's conventions are still being learnt. */
  private static final int HEAD_START = 100;

  private final Crawl crawl;
  private final LinkChecker checker;
  private final boolean isSample;
  private final List<HttpUrl> links;
  private final Function<HttpUrl, LinkContext> contexts;
  private final PageReader reader;
  private final Set<HttpUrl> compared;
  private final CompletableFuture<OtherForms> forms;
  private final CompletableFuture<Optional<Outcome<HttpUrl>>> wrongAddress;
  private final Map<HttpUrl, Outcome<PageReader.Reading>> readings = new ConcurrentHashMap<>();
  private final Map<HttpUrl, LinkVerdict> verdicts;

  /** {@code onward} holds the addresses that the pages link to, and that may work. */
  record Result(Pages pages, Set<HttpUrl> onward) {}

  /** Checks the links, which must be in an order that spreads them over the sections. */
  PageWalker(
      Crawl crawl,
      LinkChecker checker,
      List<HttpUrl> links,
      Function<HttpUrl, LinkContext> contexts,
      boolean isSample) {
    this.crawl = crawl;
    this.checker = checker;
    this.links = links;
    this.contexts = contexts;
    this.isSample = isSample;
    reader = new PageReader(crawl, isSample ? Limits.PAGE_BYTES : Limits.FILE_BYTES);
    List<HttpUrl> own = links.stream().filter(this::isOwnPage).toList();
    compared =
        own.stream()
            .limit(isSample ? FEWEST_COMPARED + links.size() / 4 : own.size())
            .collect(toSet());
    forms =
        Workers.start(
            () ->
                new OtherForms(
                    checker.pairs(),
                    own.stream().filter(compared::contains).toList(),
                    this::check,
                    isSample));
    wrongAddress =
        Workers.start(
            () ->
                own.stream()
                    .filter(Urls::isMarkdownFile)
                    .findFirst()
                    .map(this::wrongAddressBeside));
    List<HttpUrl> order = new ArrayList<>(links);
    Collections.rotate(order, Math.min(HEAD_START, links.size() - compared.size()));
    verdicts = PerHostPool.map(order, url -> visit(url, crawl.fetcher().isFree(url)));
  }

  Map<HttpUrl, LinkVerdict> verdicts() {
    return verdicts;
  }

  /** The pages that were read, by their links. */
  Map<HttpUrl, ListedPage> pages() {
    return RepeatedPassages.leftOut(read());
  }

  List<MarkdownTrial> trials() {
    return forms.join().trials(links);
  }

  private boolean isOwnPage(HttpUrl url) {
    return checker.scope().isOwn(url) && !Urls.isLlmsFile(url);
  }

  private LinkChecker.Result check(HttpUrl url) {
    return checker.check(contexts.apply(url));
  }

  private LinkVerdict visit(HttpUrl url, boolean everywhere) {
    LinkChecker.Result link = check(url);
    if (link.verdict() instanceof LinkVerdict.Ok ok
        && isOwnPage(url)
        && isOwnPage(ok.url())
        && link.fetched().obstacle() == null) {
      Content.Kind kind = ok.content().kind();
      boolean isCompared =
          compared.contains(url) && (kind == Content.Kind.MARKDOWN || ok.content().isPage());
      Outcome<Fetched> other = isCompared ? forms.join().of(url, link, everywhere) : null;
      if (kind == Content.Kind.MARKDOWN || kind == Content.Kind.HTML) {
        readings.put(
            url, reader.read(link.fetched(), other, !isSample || other instanceof Outcome.Yes));
      }
      if (other instanceof Outcome.Yes<Fetched> form && form.value().summary() != null) {
        PageWords own = ok.content().words();
        PageWords more = form.value().summary().words();
        return new LinkVerdict.Ok(
            ok.url(),
            ok.moved(),
            ok.content().with(ok.content().isPage() ? own.or(more) : more.or(own)));
      }
    }
    return link.verdict();
  }

  private Outcome<HttpUrl> wrongAddressBeside(HttpUrl markdown) {
    Fetched control = new Soft404(crawl, Purpose.LINK).nearby(markdown);
    return control.outcome().map(Answer::asked);
  }

  /**
   * Follows up on the pages that were read. {@code sitePages} are those of the folder or the
   * sitemap.
   */
  Result finish(Map<HttpUrl, LinkVerdict> allVerdicts, Supplier<List<HttpUrl>> sitePages) {
    forms.join();
    Set<HttpUrl> misplaced = new HashSet<>();
    int requests = 0;
    // A page that breaks the site's convention is looked for once more, at every address.
    List<HttpUrl> exceptions = MisplacedMarkdown.exceptions(read(), isSample);
    if (!exceptions.isEmpty()) {
      PerHostPool.map(exceptions, url -> visit(url, true));
      MisplacedMarkdown search =
          new MisplacedMarkdown(crawl, reader, read(), sitePages.get(), isSample);
      for (HttpUrl url : MisplacedMarkdown.exceptions(read(), isSample)) {
        search
            .pageOf(check(url).fetched())
            .ifPresent(
                reading -> {
                  readings.put(url, reading);
                  misplaced.add(url);
                });
      }
      requests = search.requests();
    }
    Map<HttpUrl, PageReader.Reading> read = read();
    int left =
        isSample
            ? FEWEST_REQUESTS
                + links.size() / 2
                - RESERVE
                - requests
                - checker.pairs().requests()
                - reader.requests()
            : Integer.MAX_VALUE;
    InnerLinkChecker inner = new InnerLinkChecker(crawl, checker, read, allVerdicts);
    Pages pages =
        new Pages(
            RepeatedPassages.leftOut(read),
            Obstacle.onePerReason(
                links.stream()
                    .flatMap(url -> Stream.ofNullable(readings.get(url)))
                    .flatMap(reading -> reading.unanswered().stream())),
            Set.copyOf(misplaced),
            inner.check(left),
            wrongAddress.join().orElse(null));
    return new Result(pages, inner.onward());
  }

  /** In the order of the links. */
  private Map<HttpUrl, PageReader.Reading> read() {
    Map<HttpUrl, PageReader.Reading> read = new LinkedHashMap<>();
    for (HttpUrl url : links) {
      if (readings.get(url) instanceof Outcome.Yes<PageReader.Reading> reading) {
        read.put(url, reading.value());
      }
    }
    return read;
  }
}
