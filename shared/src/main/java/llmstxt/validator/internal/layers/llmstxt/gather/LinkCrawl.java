package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.Surroundings;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** Checks a file's links, then those of the indexes below it, out of one sample. */
final class LinkCrawl {
  private final Fetcher fetcher;
  private final LinkJudge judge;
  private final Node top;
  private final Map<HttpUrl, Verdict> verdicts = new HashMap<>();
  private final Map<HttpUrl, Answer.Served> indexBodies = new ConcurrentHashMap<>();
  private final Set<HttpUrl> seenIndexes = new HashSet<>();
  private int sampleLeft;
  private int indexesLeft = Limits.NESTED_FILES;
  private int indexBytesLeft = Limits.NESTED_BYTES;
  private int unread;

  /** A file, the indexes that were chosen from its links, and those of them that could be read. */
  private record Node(Listing listing, List<HttpUrl> indexes, List<Node> children) {
    Node(Listing listing) {
      this(listing, new ArrayList<>(), new ArrayList<>());
    }
  }

  LinkCrawl(Fetcher fetcher, LinkJudge judge, Listing listing, int sample) {
    this.fetcher = fetcher;
    this.judge = judge;
    top = new Node(listing);
    sampleLeft = sample;
    know(listing);
  }

  /** Checks the top file's own links, and returns their verdicts. */
  Map<HttpUrl, Verdict> checkTop() {
    check(List.of(top), 0);
    return verdictsOf(top);
  }

  /** Reads and checks the indexes below the top file, level by level. */
  List<Listing> checkNested() {
    List<Node> level = List.of(top);
    for (int depth = 1; depth <= Limits.NESTED_DEPTH; depth++) {
      level.forEach(this::readIndexes);
      level = level.stream().flatMap(node -> node.children().stream()).toList();
      check(level, depth);
    }
    return listingsBelow(top);
  }

  /** How many indexes were linked and not read, because of a limit. */
  int unread() {
    return unread;
  }

  /** A file's link to itself needs no request; in a draft it cannot have a verdict yet. */
  private void know(Listing listing) {
    HttpUrl url = listing.document().url();
    seenIndexes.add(url);
    Content content =
        new Content(
            Content.Kind.MARKDOWN,
            Texts.estimateTokens(listing.source().size()),
            false,
            null,
            false);
    verdicts.putIfAbsent(
        url,
        listing.serving() == null
            ? new Verdict.Unchecked("draft")
            : new Verdict.Ok(url, false, content));
  }

  private void check(List<Node> files, int depth) {
    Set<HttpUrl> chosen = new LinkedHashSet<>();
    for (Node file : files) {
      chooseIndexes(file, depth < Limits.NESTED_DEPTH);
      chosen.addAll(file.indexes());
    }
    Set<HttpUrl> indexes = Set.copyOf(chosen);
    List<Iterator<HttpUrl>> turns =
        new ArrayList<>(
            files.stream()
                .map(file -> Sample.order(file.listing().document()).iterator())
                .toList());
    while (!turns.isEmpty() && chosen.size() < sampleLeft) {
      turns.removeIf(links -> !links.hasNext());
      for (Iterator<HttpUrl> links : turns) {
        HttpUrl url = links.next();
        if (chosen.size() < sampleLeft && !verdicts.containsKey(url)) {
          chosen.add(url);
        }
      }
    }
    sampleLeft -= chosen.size();
    verdicts.putAll(
        Lanes.map(chosen, url -> indexes.contains(url) ? checkIndex(url) : judge.check(url)));
  }

  private void chooseIndexes(Node file, boolean mayGoDeeper) {
    HttpUrl site = top.listing().document().url();
    for (Link link : file.listing().document().targets().values()) {
      HttpUrl url = link.url();
      if (url != null
          && link.isFetchable()
          && Urls.fileName(url).equals("llms.txt")
          && Urls.sameSite(url, site)
          && seenIndexes.add(url)) {
        if (mayGoDeeper && indexesLeft-- > 0) {
          file.indexes().add(url);
        } else {
          unread++;
        }
      }
    }
  }

  private Verdict checkIndex(HttpUrl url) {
    Answer answer = fetcher.fetch(Request.get(url, Limits.NESTED_FILE_BYTES));
    Verdict verdict = judge.judge(answer).verdict();
    if (verdict instanceof Verdict.Ok && FileReader.whyNot(answer) == null) {
      indexBodies.put(url, (Answer.Served) answer);
    }
    return verdict;
  }

  private void readIndexes(Node file) {
    for (HttpUrl url : file.indexes()) {
      Answer.Served body = indexBodies.remove(url);
      if (body == null) {
        unread +=
            verdicts.get(url) instanceof Verdict.Unchecked
                    || verdicts.get(url) instanceof Verdict.Unverified
                ? 1
                : 0;
      } else if (body.truncated() || body.body().length > indexBytesLeft) {
        unread++;
      } else if (!body.wasRedirected() || seenIndexes.add(body.url())) {
        indexBytesLeft -= body.body().length;
        Listing listing = FileReader.read(body);
        know(listing);
        file.children().add(new Node(listing));
      }
    }
  }

  private Map<HttpUrl, Verdict> verdictsOf(Node file) {
    Map<HttpUrl, Verdict> own = new HashMap<>(verdicts);
    own.keySet().retainAll(file.listing().document().targets().keySet());
    return Collections.unmodifiableMap(own);
  }

  private List<Listing> listingsBelow(Node file) {
    return file.children().stream()
        .map(
            child ->
                new Listing(
                    child.listing().document(),
                    child.listing().serving(),
                    verdictsOf(child),
                    Surroundings.ofIndex(listingsBelow(child))))
        .toList();
  }
}
