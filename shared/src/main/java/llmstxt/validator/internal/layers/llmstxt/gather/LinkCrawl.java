package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Mentions;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.Surroundings;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Checks the links of a file and of the indexes below it, out of one sample that they share. */
final class LinkCrawl {
  private final LinkJudge judge;
  private final Node top;
  private final int sample;
  private final Leads leads = new Leads();
  private final List<Node> files = new ArrayList<>();
  private final Set<HttpUrl> taken = new HashSet<>();
  private final Map<HttpUrl, Verdict> verdicts = new HashMap<>();
  private final Set<HttpUrl> seenIndexes = new HashSet<>();
  private final Map<HttpUrl, Verdict> finished;
  private final Map<HttpUrl, Listing> indexesRead = new HashMap<>();
  private int asked;
  private int indexesLeft = Limits.NESTED_FILES;
  private int indexBytesLeft = Limits.NESTED_BYTES;
  private int unread;

  /** A file, and what came of each index that it links to. */
  private record Node(Listing listing, Iterator<HttpUrl> links, List<Outcome<Node>> children) {}

  LinkCrawl(LinkJudge judge, Listing listing, int sample) {
    this.judge = judge;
    this.sample = sample;
    finished = listing.finished();
    listing.withNested().skip(1).forEach(index -> indexesRead.put(index.document().url(), index));
    top = add(listing);
  }

  /** Checks all that the sample allows, and returns the verdicts on the top file's links. */
  Map<HttpUrl, Verdict> check() {
    List<HttpUrl> indexes = indexesIn(top);
    taken.addAll(indexes.stream().limit(indexesLeft).toList());
    // The top file is sure of half the sample, so those links need not wait for the indexes.
    List<HttpUrl> first = choose(List.of(top), indexes.isEmpty() ? sample : sample / 2);
    CompletableFuture<Map<HttpUrl, Verdict>> started = Workers.start(() -> checkAll(first));

    List<Node> level = read(top, indexes);
    for (int depth = 2; depth <= Limits.NESTED_DEPTH; depth++) {
      level = level.stream().flatMap(file -> read(file, indexesIn(file)).stream()).toList();
    }
    level.forEach(file -> unread += indexesIn(file).size());
    verdicts.putAll(checkAll(choose(files, sample - asked)));
    verdicts.putAll(started.join());
    return verdictsOf(top);
  }

  /** The indexes below the top file, after {@link #check}. */
  List<Outcome<Listing>> nested() {
    return listingsBelow(top);
  }

  /** How many indexes were linked and not read, because of a limit or for lack of an answer. */
  int unread() {
    return unread;
  }

  /** A file's link to itself needs no request; in a draft it cannot have a verdict yet. */
  private Node add(Listing listing) {
    Document document = listing.document();
    HttpUrl url = document.url();
    seenIndexes.add(url);
    leads.add(document);
    if (taken.add(url)) {
      verdicts.put(
          url,
          listing.serving() == null
              ? new Verdict.Unchecked("draft", null)
              : new Verdict.Ok(
                  url,
                  false,
                  Content.of(
                      Content.Kind.MARKDOWN,
                      Texts.estimateTokens(listing.source().size()),
                      false)));
    }
    for (HttpUrl mentioned : Mentions.localAddresses(document)) {
      if (taken.add(mentioned)) {
        verdicts.put(mentioned, new Verdict.Unchecked("mentioned", null));
      }
    }
    Node file = new Node(listing, Sample.order(document).iterator(), new ArrayList<>());
    files.add(file);
    return file;
  }

  /** One link of each file in turn. */
  private List<HttpUrl> choose(List<Node> from, int most) {
    List<HttpUrl> chosen = new ArrayList<>();
    Deque<Iterator<HttpUrl>> turns = new ArrayDeque<>(from.stream().map(Node::links).toList());
    while (!turns.isEmpty() && chosen.size() < most) {
      Iterator<HttpUrl> links = turns.remove();
      if (links.hasNext()) {
        HttpUrl url = links.next();
        if (taken.add(url)) {
          chosen.add(url);
        }
        turns.add(links);
      }
    }
    asked += chosen.size();
    return chosen;
  }

  private Map<HttpUrl, Verdict> checkAll(List<HttpUrl> urls) {
    return Lanes.map(
        urls,
        url ->
            finished.containsKey(url)
                ? requireNonNull(finished.get(url))
                : judge.check(leads.of(url)).verdict());
  }

  private List<HttpUrl> indexesIn(Node file) {
    HttpUrl site = top.listing().document().url();
    return file.listing().document().targets().values().stream()
        .filter(Link::isFetchable)
        .map(link -> requireNonNull(link.url()))
        .filter(
            url ->
                Urls.fileName(url).equals("llms.txt")
                    && Urls.sameSite(url, site)
                    && !taken.contains(url)
                    && seenIndexes.add(url))
        .toList();
  }

  /** Asks for the first of a file's indexes, and returns those that could be read. */
  private List<Node> read(Node file, List<HttpUrl> indexes) {
    List<HttpUrl> chosen = indexes.stream().limit(indexesLeft).toList();
    indexesLeft -= chosen.size();
    asked += chosen.size();
    taken.addAll(chosen);
    Map<HttpUrl, LinkJudge.Result> results =
        Lanes.map(
            chosen.stream().filter(url -> earlier(url) == null).toList(),
            url -> judge.ask(Request.get(url, Limits.NESTED_FILE_BYTES), leads.of(url)));
    List<Node> read = new ArrayList<>();
    int pages = 0;
    for (HttpUrl url : chosen) {
      Listing known = earlier(url);
      if (known != null) {
        verdicts.put(url, requireNonNull(finished.get(url)));
        read.add(addBelow(file, known));
        continue;
      }
      LinkJudge.Result result = requireNonNull(results.get(url));
      verdicts.put(url, result.verdict());
      Outcome<Answer.Served> index =
          result
              .verdict()
              .works(url)
              .then(ok -> result.reading().asTarget())
              .then(answer -> FileReader.asText(answer, result.reading().page()));
      if (index instanceof Outcome.Unknown<Answer.Served> unknown) {
        unread++;
        file.children().add(Outcome.unknown(unknown.why()));
      } else if (index instanceof Outcome.Yes<Answer.Served> found) {
        Answer.Served body = found.value();
        if (body.truncated() || body.body().length > indexBytesLeft) {
          unread++;
        } else if (!body.wasRedirected() || seenIndexes.add(body.url())) {
          indexBytesLeft -= body.body().length;
          Listing listing = FileReader.read(body);
          if (listing.document().isProse()) {
            pages++;
          } else {
            read.add(addBelow(file, listing));
          }
        }
      }
    }
    // Some sites publish each page as "/page/llms.txt". The rest are then links like any other.
    unread += pages > 0 && read.isEmpty() ? 0 : indexes.size() - chosen.size();
    return read;
  }

  /** The index as an earlier part of this check read it, or null. */
  private @Nullable Listing earlier(HttpUrl url) {
    return finished.get(url) instanceof Verdict.Ok ok ? indexesRead.get(ok.url()) : null;
  }

  private Node addBelow(Node file, Listing index) {
    Node child = add(index);
    file.children().add(Outcome.yes(child));
    return child;
  }

  private Map<HttpUrl, Verdict> verdictsOf(Node file) {
    Map<HttpUrl, Verdict> own = new HashMap<>(verdicts);
    own.keySet().retainAll(file.listing().document().targets().keySet());
    return Collections.unmodifiableMap(own);
  }

  private List<Outcome<Listing>> listingsBelow(Node file) {
    return file.children().stream().map(child -> child.map(this::listing)).toList();
  }

  private Listing listing(Node file) {
    return new Listing(
        file.listing().document(),
        file.listing().serving(),
        verdictsOf(file),
        Surroundings.ofIndex(listingsBelow(file)));
  }
}
