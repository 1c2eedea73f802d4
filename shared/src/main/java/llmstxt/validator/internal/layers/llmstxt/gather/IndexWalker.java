package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.LinkChecker;
import llmstxt.validator.internal.crawl.LinkContext;
import llmstxt.validator.internal.crawl.PerHostPool;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Mentions;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.SiteFacts;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** Reads the indexes below a file, and chooses the links to check from all of them. */
final class IndexWalker {
  private static final String PAST_THE_BUDGET =
      "is past the amount of indexes that one check reads";

  private final Crawl crawl;
  private final LinkChecker checker;
  private final IndexBudget budget;
  private final Node top;
  private final int sample;
  private final LinkContexts contexts = new LinkContexts();
  private final List<Node> files = new ArrayList<>();
  private final Set<HttpUrl> addresses = new HashSet<>();
  private final Set<HttpUrl> taken = new HashSet<>();
  private final Map<HttpUrl, LinkVerdict> verdicts = new HashMap<>();

  private int asked;
  private int unread;

  /** A file, its links that wait to be chosen, and what came of each index that it links to. */
  private record Node(LlmsFile llmsFile, Deque<HttpUrl> links, List<Outcome<Node>> children) {}

  IndexWalker(Crawl crawl, LinkChecker checker, LlmsFile llmsFile, IndexBudget budget) {
    this.crawl = crawl;
    this.checker = checker;
    this.budget = budget;
    sample = budget.isSample() ? Limits.LINK_SAMPLE : Integer.MAX_VALUE;

    addresses.add(llmsFile.document().url());
    top = add(llmsFile);
  }

  /** Reads the indexes, and returns the other links that the sample allows. */
  List<HttpUrl> choose() {
    List<HttpUrl> indexes = takeIndexes(top);
    List<HttpUrl> first = choose(List.of(top), indexes.isEmpty() ? sample : Limits.LINK_SAMPLE / 2);
    // Those links need not wait for the indexes. The crawl keeps their answers.
    CompletableFuture<?> started =
        Workers.start(
            () ->
                PerHostPool.map(
                    indexes.isEmpty() ? List.of() : first, url -> checker.check(contexts.of(url))));
    List<Node> level = read(top, indexes);
    for (int depth = 2; depth <= Limits.NESTED_DEPTH; depth++) {
      level = level.stream().flatMap(file -> read(file, takeIndexes(file)).stream()).toList();
    }
    level.forEach(file -> leave(file, takeIndexes(file), "lies deeper than this checker follows"));
    List<HttpUrl> rest = choose(files, sample - asked);
    started.join();
    // Any first part of the result has links of both.
    return IntStream.range(0, Math.max(first.size(), rest.size()))
        .boxed()
        .flatMap(
            i ->
                Stream.of(first, rest).filter(links -> i < links.size()).map(links -> links.get(i)))
        .toList();
  }

  LinkContext context(HttpUrl url) {
    return contexts.of(url);
  }

  /** Adds the verdicts on the chosen links to those on the indexes, and returns them all. */
  Map<HttpUrl, LinkVerdict> add(Map<HttpUrl, LinkVerdict> ofChosen) {
    verdicts.putAll(ofChosen);
    return verdicts;
  }

  /** The top file, with its verdicts and the indexes below it. */
  LlmsFile top() {
    return llmsFile(top);
  }

  /** How many indexes were linked and not read, because of a limit or for lack of an answer. */
  int unread() {
    return unread;
  }

  /** A file's link to itself needs no request; in a draft it cannot have a verdict yet. */
  private Node add(LlmsFile llmsFile) {
    Document document = llmsFile.document();
    HttpUrl url = document.url();
    contexts.add(document);
    taken.add(url);
    verdicts.putIfAbsent(
        url,
        llmsFile.serving() == null
            ? LinkVerdict.Unchecked.DRAFT
            : new LinkVerdict.Ok(
                url,
                false,
                Content.of(
                    Content.Kind.MARKDOWN, Texts.estimateTokens(llmsFile.source().size()), false)));
    for (HttpUrl mentioned : Mentions.localAddresses(document)) {
      if (taken.add(mentioned)) {
        verdicts.put(mentioned, LinkVerdict.Unchecked.MENTIONED);
      }
    }
    Node file = new Node(llmsFile, new ArrayDeque<>(Sample.order(document)), new ArrayList<>());
    files.add(file);
    return file;
  }

  /** One link of each file in turn. */
  private List<HttpUrl> choose(List<Node> from, int most) {
    List<HttpUrl> chosen = new ArrayList<>();
    Deque<Deque<HttpUrl>> turns = new ArrayDeque<>(from.stream().map(Node::links).toList());
    while (!turns.isEmpty() && chosen.size() < most) {
      Deque<HttpUrl> links = turns.remove();
      if (!links.isEmpty()) {
        HttpUrl url = links.remove();
        if (taken.add(url)) {
          chosen.add(url);
        }
        turns.add(links);
      }
    }
    asked += chosen.size();
    return chosen;
  }

  /** The file's links to further indexes, which are then no longer chosen as ordinary links. */
  private List<HttpUrl> takeIndexes(Node file) {
    HttpUrl site = top.llmsFile().document().url();
    return file.llmsFile().document().targets().values().stream()
        .filter(Link::isFetchable)
        .map(link -> requireNonNull(link.url()))
        .filter(
            url ->
                Urls.fileName(url).equals("llms.txt") && Urls.sameSite(url, site) && taken.add(url))
        .toList();
  }

  /** Asks for as many of a file's indexes as the budget allows, and returns those that it read. */
  private List<Node> read(Node file, List<HttpUrl> indexes) {
    int pages = 0;
    List<HttpUrl> left = indexes;
    for (int size = budget.take(left.size()); size > 0; size = budget.take(left.size())) {
      List<HttpUrl> batch = left.subList(0, size);
      left = left.subList(size, left.size());
      Map<HttpUrl, LinkChecker.Result> results =
          PerHostPool.map(batch, url -> checker.ask(Purpose.NESTED_INDEX, contexts.of(url)));
      for (HttpUrl url : batch) {
        LinkChecker.Result result = requireNonNull(results.get(url));
        verdicts.put(url, result.verdict());
        Outcome<LlmsFile> index = index(url, result);
        if (index instanceof Outcome.Unknown<LlmsFile> unknown) {
          unread++;
          file.children().add(Outcome.unknown(unknown.why()));
        } else if (!(index instanceof Outcome.Yes<LlmsFile> found)) {
          crawl.dropBody(Purpose.NESTED_INDEX, url);
        } else {
          // A resumed crawl has only the summary of a file that turned out to be a page.
          if (found.value().document().isProse() || found.value().document().isBlank()) {
            pages++;
            crawl.dropBody(Purpose.NESTED_INDEX, url);
          } else {
            addBelow(file, url, found.value());
          }
        }
      }
    }
    asked += pages;
    List<Node> read = new ArrayList<>();
    for (Outcome<Node> child : file.children()) {
      if (child instanceof Outcome.Yes<Node> index) {
        read.add(index.value());
      }
    }
    if (pages > 0 && read.isEmpty()) {
      // Some sites publish each page as "/page/llms.txt". The rest are then links like any other.
      left.forEach(taken::remove);
      file.links().addAll(left);
    } else if (budget.isSample()) {
      unread += left.size();
    } else {
      leave(file, left, PAST_THE_BUDGET);
    }
    return read;
  }

  private static Outcome<LlmsFile> index(HttpUrl url, LinkChecker.Result result) {
    return result
        .verdict()
        .works(url)
        .then(ok -> FileReader.asText(result.fetched(), null))
        .map(answer -> FileReader.read(answer, null));
  }

  /** Redirects may lead from several links to one index, which is read once. */
  private void addBelow(Node file, HttpUrl link, LlmsFile index) {
    if (!addresses.add(index.document().url())) {
      return;
    }
    if (budget.hold(index.document())) {
      file.children().add(Outcome.yes(add(index)));
    } else {
      leave(file, List.of(link), PAST_THE_BUDGET);
    }
  }

  /** Notes the indexes that a limit of ours leaves unread, and names the first. */
  private void leave(Node file, List<HttpUrl> indexes, String why) {
    unread += indexes.size();
    if (!indexes.isEmpty()) {
      file.children()
          .add(Outcome.unknown(Obstacle.of(Reason.INDEX_LIMIT, indexes.get(0), Message.of(why))));
    }
  }

  private Map<HttpUrl, LinkVerdict> verdictsOf(Node file) {
    return file.llmsFile().document().targets().keySet().stream()
        .filter(verdicts::containsKey)
        .collect(
            Collectors.toUnmodifiableMap(url -> url, url -> requireNonNull(verdicts.get(url))));
  }

  private List<Outcome<LlmsFile>> filesBelow(Node file) {
    return file.children().stream().map(child -> child.map(this::llmsFile)).toList();
  }

  private LlmsFile llmsFile(Node file) {
    return new LlmsFile(
        file.llmsFile().document(),
        file.llmsFile().serving(),
        verdictsOf(file),
        SiteFacts.ofIndex(filesBelow(file)));
  }
}
