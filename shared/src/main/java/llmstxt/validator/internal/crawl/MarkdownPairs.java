package llmstxt.validator.internal.crawl;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.Flaw;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.MarkdownTrial;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.internal.text.WordList;
import okhttp3.CacheControl;
import okhttp3.HttpUrl;

/**
 * Pairs an HTML page with its Markdown, in both directions. It learns how the site derives one URL
 * from the other, so that later pages need one request each.
 */
public final class MarkdownPairs {
  /** What a page's address may end in. The rest of its path is its stem. */
  private static final Pattern PAGE_ENDING = Pattern.compile("(?:/index\\.html?|/|\\.html?)?$");

  private static final Pattern MARKDOWN_ENDING =
      Pattern.compile("(?:/index|/content)?(?:\\.html|\\.llms)?\\.md$");

  /** What a site puts before and after a page's stem, below its llms.txt. */
  private record Convention(String prefix, String ending) {}

  /** Which addresses to try. */
  public enum Search {
    /** Only those of the conventions that the site has shown. */
    KNOWN,
    USUAL,
    /** The rare ones too. */
    ALL
  }

  /** Where a Markdown file's page may be: at a shorter path, or with ".html". */
  private record Place(Drop drop, String ending) {}

  /** What a Markdown file's path has, and its page's has not. */
  private enum Drop {
    FOLDER,
    /** Fumadocs keeps the Markdown of /guide at /llms.mdx/guide/content.md. */
    FOLDER_AND_NAME,
    NOTHING
  }

  private static final Pattern MARKDOWN_FOLDER = WordList.named("markdown-folders");

  private static final List<Convention> RARE =
      List.of(
          new Convention("/raw", ".md"),
          new Convention("", ".llms.md"),
          new Convention("/llms.mdx", "/content.md"));

  private final Crawl crawl;
  private final LinkChecker links;
  private final String base;
  private final Set<Convention> known = new CopyOnWriteArraySet<>();
  private final Set<Place> knownPlaces = new CopyOnWriteArraySet<>();
  private final Set<String> asked = ConcurrentHashMap.newKeySet();

  MarkdownPairs(Crawl crawl, LinkChecker links, SiteScope scope) {
    this.crawl = crawl;
    this.links = links;
    base = Urls.at(scope.file(), ".").encodedPath().replaceFirst("/$", "");
  }

  public boolean isOnDisk(HttpUrl url) {
    return crawl.fetcher().isOnDisk(url);
  }

  /** How many different requests were made. */
  public int requests() {
    return asked.size();
  }

  /** Whether any page was found to have its Markdown at an address that follows from its own. */
  public boolean knowsTwins() {
    return !known.isEmpty();
  }

  /** Whether any Markdown file was found to have an HTML page. */
  public boolean knowsPages() {
    return !knownPlaces.isEmpty();
  }

  /** The HTML page of this Markdown file: one that works, has text, and bears the file's name. */
  public Outcome<Fetched> pageOf(HttpUrl markdown, String heading, Search search) {
    Outcome<Fetched> result = Outcome.no(markdown, "has no HTML page");
    for (Map.Entry<Place, HttpUrl> place : placesOf(markdown, search)) {
      HttpUrl url = place.getValue();
      asked.add(url.toString());
      Outcome<Fetched> page =
          crawl
              .get(Purpose.PAGE_TO_COMPARE, url)
              .asHtml()
              .then(
                  html -> {
                    LinkChecker.Result link =
                        links.ask(
                            Purpose.PAGE_TO_COMPARE,
                            new LinkContext(url, markdown, heading, "", Set.of()));
                    return link.verdict()
                        .works(url)
                        .then(
                            ok ->
                                html.kind() == Content.Kind.HTML
                                        && Urls.slug(ok.url()).equals(Urls.slug(url))
                                    ? Outcome.yes(link.fetched())
                                    : Outcome.no(url, "is another page"));
                  });
      if (page instanceof Outcome.Yes) {
        if (search != Search.KNOWN) {
          knownPlaces.add(place.getKey());
        }
        return page;
      }
      result = Outcome.any(List.of(result, page));
    }
    return result;
  }

  /** Each address at which a Markdown file's page may be. */
  public List<HttpUrl> possiblePages(HttpUrl markdown) {
    return placesOf(markdown, Search.ALL).stream().map(Map.Entry::getValue).toList();
  }

  private List<Map.Entry<Place, HttpUrl>> placesOf(HttpUrl markdown, Search search) {
    HttpUrl page = Urls.pageOf(markdown).newBuilder().query(null).build();
    String start = baseOf(page.encodedPath());
    String path = page.encodedPath().substring(start.length());
    int slash = path.indexOf('/', 1);
    List<Map.Entry<Place, HttpUrl>> places = new ArrayList<>();
    boolean isInFolder = slash > 0 && MARKDOWN_FOLDER.matcher(path.substring(1, slash)).matches();
    for (Drop drop : Drop.values()) {
      if (drop == Drop.NOTHING
          || (isInFolder && (drop == Drop.FOLDER || path.endsWith("/content")))) {
        String plain =
            start
                + switch (drop) {
                  case FOLDER -> path.substring(slash);
                  case FOLDER_AND_NAME ->
                      path.substring(slash)
                          .replaceFirst("^/content$", "/")
                          .replaceFirst("/content$", "");
                  case NOTHING -> path;
                };
        // Some hosts serve "guide.html" only under that name.
        for (String ending :
            plain.matches(".*(?:/|\\.html?)") ? List.of("") : List.of("", ".html")) {
          Place place = new Place(drop, ending);
          boolean isOnlyEnding =
              plain.matches(".*(?:/|\\.html?)") && knownPlaces.contains(new Place(drop, ".html"));
          if (search != Search.KNOWN || knownPlaces.contains(place) || isOnlyEnding) {
            places.add(Map.entry(place, page.newBuilder().encodedPath(plain + ending).build()));
          }
        }
      }
    }
    return places;
  }

  /** The response in which a trial got the page's Markdown, by the way that agents take first. */
  public Outcome<Fetched> markdownIn(MarkdownTrial trial) {
    return Outcome.any(
        Stream.of(MarkdownTrial.Way.ACCEPT, MarkdownTrial.Way.ALTERNATE, MarkdownTrial.Way.TWIN)
            .map(
                way ->
                    trial
                        .ways()
                        .getOrDefault(way, none(trial.page()))
                        .map(
                            url ->
                                crawl.get(
                                    way == MarkdownTrial.Way.TWIN
                                        ? Purpose.MARKDOWN_TWIN
                                        : Purpose.MARKDOWN_PREFERRED,
                                    url)))
            .toList());
  }

  /** Tries each of these ways of getting the page as Markdown, all at once. */
  public MarkdownTrial markdownOf(
      HttpUrl link, LinkVerdict.Ok page, Set<MarkdownTrial.Way> ways, Search search) {
    List<Flaw> flaws = new CopyOnWriteArrayList<>();
    HttpUrl alternate = page.content().twin();
    List<MarkdownTrial.Way> tried =
        ways.stream()
            .sorted()
            .filter(way -> way != MarkdownTrial.Way.ALTERNATE || alternate != null)
            .toList();
    List<Outcome<HttpUrl>> outcomes =
        Workers.map(
            tried,
            way ->
                switch (way) {
                  case ACCEPT -> negotiate(page.url(), flaws);
                  case TWIN -> twin(page.url(), search);
                  case ALTERNATE -> alternate(page.url(), requireNonNull(alternate), flaws, search);
                });
    Map<MarkdownTrial.Way, Outcome<HttpUrl>> results = new EnumMap<>(MarkdownTrial.Way.class);
    IntStream.range(0, tried.size()).forEach(i -> results.put(tried.get(i), outcomes.get(i)));
    return new MarkdownTrial(
        link,
        Collections.unmodifiableMap(results),
        flaws.stream().sorted(Comparator.comparing(Flaw::kind)).toList());
  }

  private Outcome<HttpUrl> negotiate(HttpUrl page, List<Flaw> flaws) {
    Fetched answer = crawl.get(Purpose.MARKDOWN_PREFERRED, page);
    if (answer.status() == 406) {
      flaws.add(new Flaw(Flaw.Kind.REFUSED_WHEN_PREFERRED, "answers 406"));
      return none(page);
    }
    Outcome<HttpUrl> outcome =
        ask(
            Purpose.MARKDOWN_PREFERRED,
            page,
            dead -> flaws.add(new Flaw(Flaw.Kind.REFUSED_WHEN_PREFERRED, dead.toString())));
    if (outcome instanceof Outcome.Yes && answer.answer() instanceof Answer.Served served) {
      cacheableWithoutVary(served)
          .ifPresent(header -> flaws.add(new Flaw(Flaw.Kind.VARY_MISSING, header)));
    }
    return outcome;
  }

  private Outcome<HttpUrl> alternate(HttpUrl page, HttpUrl named, List<Flaw> flaws, Search search) {
    Fetched answer = crawl.get(Purpose.MARKDOWN_ALTERNATE, named);
    Flaw dead = new Flaw(Flaw.Kind.ALTERNATE_DEAD, named.toString());
    if (answer.status() == 406 || answer.asHtml() instanceof Outcome.Yes) {
      flaws.add(dead);
      return none(named);
    }
    Outcome<HttpUrl> outcome = ask(Purpose.MARKDOWN_ALTERNATE, named, why -> flaws.add(dead));
    if (outcome instanceof Outcome.Yes && search != Search.KNOWN) {
      learn(page, named);
    }
    return outcome;
  }

  /** The site's own conventions first. */
  private Outcome<HttpUrl> twin(HttpUrl page, Search search) {
    Outcome<HttpUrl> usual = twin(page, List.copyOf(known));
    if (usual instanceof Outcome.Yes || search == Search.KNOWN) {
      return usual;
    }
    Outcome<HttpUrl> other =
        twin(
            page,
            Stream.concat(
                    usualFor(page.encodedPath()),
                    search == Search.ALL ? RARE.stream() : Stream.empty())
                .toList());
    if (other instanceof Outcome.Yes<HttpUrl> found) {
      learn(page, found.value());
    }
    return Outcome.any(List.of(other, usual));
  }

  private Outcome<HttpUrl> twin(HttpUrl page, List<Convention> conventions) {
    String path = page.encodedPath();
    String stem = stem(path);
    List<HttpUrl> addresses =
        conventions.stream()
            .map(
                convention -> {
                  // A directory's page is "dir/index.llms.md", and the front page has no name at
                  // all.
                  boolean needsIndex =
                      !convention.ending().startsWith("/")
                          && (stem.equals(baseOf(path))
                              || (path.endsWith("/") && convention.ending().contains("llms")));
                  return baseOf(path)
                      + convention.prefix()
                      + stem.substring(baseOf(path).length())
                      + (needsIndex ? "/index" : "")
                      + convention.ending();
                })
            .distinct()
            .map(twin -> page.newBuilder().encodedPath(twin).query(null).build())
            .toList();
    return addresses.isEmpty()
        ? none(page)
        : Outcome.any(Workers.map(addresses, url -> ask(Purpose.MARKDOWN_TWIN, url, dead -> {})));
  }

  /** The specification's spellings, and "dir.md" for "dir/", which is common. */
  private static Stream<Convention> usualFor(String path) {
    return (path.matches(".*/(?:index\\.html?)?")
            ? Stream.of("/index.md", "/index.html.md", ".md")
            : path.matches(".*\\.html?")
                ? Stream.of(path.substring(path.lastIndexOf('.')) + ".md", ".md")
                : Stream.of(".md", ".html.md", "/index.md"))
        .map(ending -> new Convention("", ending));
  }

  private void learn(HttpUrl page, HttpUrl markdown) {
    String start = baseOf(page.encodedPath());
    String stem = stem(page.encodedPath()).substring(start.length());
    String path = markdown.encodedPath();
    Matcher ending = MARKDOWN_ENDING.matcher(path);
    if (Urls.sameOrigin(page, markdown)
        && ending.find()
        && path.startsWith(start)
        && !stem.isEmpty()) {
      String middle = path.substring(Math.min(start.length(), ending.start()), ending.start());
      if (middle.endsWith(stem)) {
        known.add(
            new Convention(middle.substring(0, middle.length() - stem.length()), ending.group()));
      }
    }
  }

  private static String stem(String path) {
    return PAGE_ENDING.matcher(path).replaceFirst("");
  }

  private String baseOf(String path) {
    return path.startsWith(base + "/") ? base : "";
  }

  private Outcome<HttpUrl> ask(Purpose purpose, HttpUrl url, Consumer<Message> whenDead) {
    asked.add(url + (purpose == Purpose.MARKDOWN_TWIN ? "" : " as Markdown"));
    Outcome<LinkVerdict.Ok> text = links.askForText(purpose, url);
    if (text instanceof Outcome.No<LinkVerdict.Ok> dead
        && dead.why().reason() != Reason.PAGE_INSTEAD) {
      whenDead.accept(dead.why().seen());
    }
    return text.then(
        ok ->
            ok.content().kind() == Content.Kind.MARKDOWN && !Urls.isLlmsFile(ok.url())
                ? Outcome.yes(url)
                : none(url));
  }

  private static Outcome<HttpUrl> none(HttpUrl url) {
    return Outcome.no(url, "gives no Markdown");
  }

  /** The header that lets a cache keep this answer for everyone. A redirect needs no Vary. */
  private static Optional<String> cacheableWithoutVary(Answer.Served answer) {
    boolean varies =
        answer.headers().values("Vary").stream()
            .flatMap(value -> Stream.of(Texts.lower(value).split(",")))
            .map(String::strip)
            .anyMatch(name -> name.equals("accept") || name.equals("*"));
    CacheControl cache = CacheControl.parse(answer.headers());
    int seconds = cache.sMaxAgeSeconds() >= 0 ? cache.sMaxAgeSeconds() : cache.maxAgeSeconds();
    if (varies
        || answer.wasRedirected()
        || cache.noStore()
        || cache.noCache()
        || cache.isPrivate()
        || seconds == 0) {
      return Optional.empty();
    }
    // RFC 9111, 4.2.2: with no lifetime given, a cache may work one out from Last-Modified.
    return Stream.of(seconds > 0 || cache.isPublic() ? "Cache-Control" : "Expires", "Last-Modified")
        .filter(name -> !answer.header(name).isEmpty())
        .findFirst()
        .map(name -> name + ": " + Texts.clean(answer.header(name)));
  }
}
