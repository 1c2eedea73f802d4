package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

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
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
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

  private final LinkJudge judge;
  private final Node top;
  private final Map<HttpUrl, Verdict> verdicts = new HashMap<>();
  private final Map<HttpUrl, Outcome<Answer.Served>> indexBodies = new ConcurrentHashMap<>();
  private final Set<HttpUrl> seenIndexes = new HashSet<>();
  private int sampleLeft;
  private int indexesLeft = Limits.NESTED_FILES;
  private int indexBytesLeft = Limits.NESTED_BYTES;
  private int unread;

  /** A file, the indexes that were chosen from its links, and what came of each. */
  private record Node(Listing listing, List<HttpUrl> indexes, List<Outcome<Node>> children) {
    Node(Listing listing) {
      this(listing, new ArrayList<>(), new ArrayList<>());
    }
  }

  LinkCrawl(LinkJudge judge, Listing listing, int sample) {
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
  List<Outcome<Listing>> checkNested() {
    List<Node> level = List.of(top);
    for (int depth = 1; depth <= Limits.NESTED_DEPTH; depth++) {
      level = level.stream().flatMap(node -> readIndexes(node).stream()).toList();
      check(level, depth);
    }
    return listingsBelow(top);
  }

  /** How many indexes were linked and not read, because of a limit or for lack of an answer. */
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
            ? new Verdict.Unchecked("draft", null)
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
    LinkJudge.Result result = judge.ask(Request.get(url, Limits.NESTED_FILE_BYTES));
    Reading reading = result.reading();
    indexBodies.put(
        url,
        result
            .verdict()
            .works(url)
            .then(ok -> reading.asTarget())
            .then(answer -> FileReader.asText(answer, reading.page())));
    return result.verdict();
  }

  /** Returns the indexes that could be read. */
  private List<Node> readIndexes(Node file) {
    List<Node> read = new ArrayList<>();
    for (HttpUrl url : file.indexes()) {
      Outcome<Answer.Served> index = requireNonNull(indexBodies.remove(url));
      if (index instanceof Outcome.Unknown<Answer.Served> unknown) {
        unread++;
        file.children().add(Outcome.unknown(unknown.why()));
      } else if (index instanceof Outcome.Yes<Answer.Served> found) {
        Answer.Served body = found.value();
        if (body.truncated() || body.body().length > indexBytesLeft) {
          unread++;
        } else if (!body.wasRedirected() || seenIndexes.add(body.url())) {
          indexBytesLeft -= body.body().length;
          Node child = new Node(FileReader.read(body));
          know(child.listing());
          read.add(child);
          file.children().add(Outcome.yes(child));
        }
      }
    }
    return read;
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
