package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Flaw;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.MarkdownTrial;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Texts;
import okhttp3.CacheControl;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Tries each way of getting Markdown on a few of the site's own HTML pages. A way that the site
 * turns out to offer is then tried on more, since it often fails on single pages.
 */
final class MarkdownTrials {

  private static final String PREFERS_MARKDOWN = "text/markdown, text/html;q=0.5";

  private final LinkJudge judge;

  private record Attempt(MarkdownTrial.Way way, Request request) {}

  private record Tried(MarkdownTrial.Way way, Outcome<HttpUrl> outcome, @Nullable Flaw flaw) {}

  MarkdownTrials(LinkJudge judge) {
    this.judge = judge;
  }

  List<MarkdownTrial> run(Listing listing) {
    Map<HttpUrl, Verdict.Ok> pages = new LinkedHashMap<>();
    listing
        .linksThatAre(Verdict.Ok.class)
        .forEach(
            (link, ok) -> {
              if (ok.content().isPage() && Urls.sameSite(ok.url(), listing.document().url())) {
                pages.put(requireNonNull(link.url()), ok);
              }
            });
    // Documentation often has twins where the front page has none, so spread over the paths.
    List<HttpUrl> ordered =
        Sample.order(List.copyOf(pages.keySet()), url -> url.pathSegments().get(0), url -> url)
            .stream()
            .sorted(
                Comparator.comparing(
                    url -> requireNonNull(pages.get(url)).content().twin() == null))
            .toList();
    List<MarkdownTrial> trials =
        new ArrayList<>(
            Workers.map(
                ordered.stream().limit(Limits.TRIALS).toList(),
                url ->
                    attempt(
                        url,
                        requireNonNull(pages.get(url)),
                        EnumSet.allOf(MarkdownTrial.Way.class))));
    boolean negotiates =
        trials.stream()
            .anyMatch(
                trial ->
                    trial.ways().get(MarkdownTrial.Way.ACCEPT) instanceof Outcome.Yes
                        || trial.has(Flaw.Kind.REFUSED_WHEN_PREFERRED));
    Set<MarkdownTrial.Way> offered =
        negotiates
            ? Set.of(MarkdownTrial.Way.ACCEPT, MarkdownTrial.Way.ALTERNATE)
            : Set.of(MarkdownTrial.Way.ALTERNATE);
    trials.addAll(
        Workers.map(
            ordered.stream()
                .skip(Limits.TRIALS)
                .limit(Limits.FURTHER_TRIALS)
                .filter(
                    url -> negotiates || requireNonNull(pages.get(url)).content().twin() != null)
                .toList(),
            url -> attempt(url, requireNonNull(pages.get(url)), offered)));
    return List.copyOf(trials);
  }

  private MarkdownTrial attempt(HttpUrl link, Verdict.Ok page, Set<MarkdownTrial.Way> wanted) {
    List<Attempt> attempts = new ArrayList<>();
    attempts.add(
        new Attempt(MarkdownTrial.Way.ACCEPT, get(page.url()).header("Accept", PREFERS_MARKDOWN)));
    twins(page.url()).forEach(twin -> attempts.add(new Attempt(MarkdownTrial.Way.TWIN, get(twin))));
    if (page.content().twin() != null) {
      attempts.add(
          new Attempt(
              MarkdownTrial.Way.ALTERNATE,
              get(page.content().twin()).header("Accept", "text/markdown, */*;q=0.5")));
    }
    attempts.removeIf(attempt -> !wanted.contains(attempt.way()));
    Map<MarkdownTrial.Way, Outcome<HttpUrl>> ways = new EnumMap<>(MarkdownTrial.Way.class);
    List<Flaw> flaws = new ArrayList<>();
    for (Tried tried : Workers.map(attempts, this::attempt)) {
      ways.merge(tried.way(), tried.outcome(), (first, next) -> Outcome.any(List.of(first, next)));
      if (tried.flaw() != null) {
        flaws.add(tried.flaw());
      }
    }
    return new MarkdownTrial(link, Collections.unmodifiableMap(ways), List.copyOf(flaws));
  }

  private Tried attempt(Attempt attempt) {
    HttpUrl url = attempt.request().url();
    Outcome<HttpUrl> none = Outcome.no(url, "gives no Markdown");
    LinkJudge.Result result = judge.askForText(attempt.request()).orElse(null);
    if (result == null) {
      return new Tried(
          attempt.way(),
          none,
          attempt.way() == MarkdownTrial.Way.ALTERNATE
              ? new Flaw(Flaw.Kind.ALTERNATE_DEAD, url.toString())
              : null);
    }
    String refusal =
        result.verdict() instanceof Verdict.Broken dead
            ? dead.seen().toString()
            : result.reading().status() == 406 ? "answers 406" : null;
    if (refusal != null) {
      return new Tried(
          attempt.way(),
          none,
          switch (attempt.way()) {
            case TWIN -> null;
            case ALTERNATE -> new Flaw(Flaw.Kind.ALTERNATE_DEAD, url.toString());
            case ACCEPT -> new Flaw(Flaw.Kind.REFUSED_WHEN_PREFERRED, refusal);
          });
    }
    Outcome<HttpUrl> outcome =
        result
            .verdict()
            .works(url)
            .then(
                ok ->
                    ok.content().kind() == Content.Kind.MARKDOWN && !Urls.isLlmsFile(ok.url())
                        ? Outcome.yes(url)
                        : none);
    boolean isNegotiated =
        attempt.way() == MarkdownTrial.Way.ACCEPT && outcome instanceof Outcome.Yes;
    return new Tried(
        attempt.way(),
        outcome,
        isNegotiated && result.reading().answer() instanceof Answer.Served served
            ? lackOfVary(served)
            : null);
  }

  /** A redirect to the twin is another address, which needs no Vary. */
  private static @Nullable Flaw lackOfVary(Answer.Served answer) {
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
      return null;
    }
    // RFC 9111, 4.2.2: with no lifetime given, a cache may work one out from Last-Modified.
    return Stream.of(seconds > 0 || cache.isPublic() ? "Cache-Control" : "Expires", "Last-Modified")
        .filter(name -> !answer.header(name).isEmpty())
        .findFirst()
        .map(
            name ->
                new Flaw(Flaw.Kind.VARY_MISSING, name + ": " + Texts.clean(answer.header(name))))
        .orElse(null);
  }

  private static Request get(HttpUrl url) {
    return Request.get(url, Limits.GLIMPSE_BYTES);
  }

  /** The specification's spellings, and "dir.md" for "dir/", which is common. */
  private static List<HttpUrl> twins(HttpUrl page) {
    String path = page.encodedPath();
    List<String> paths;
    if (path.equals("/")) {
      paths = List.of("/index.md", "/index.html.md");
    } else if (path.endsWith("/")) {
      paths =
          List.of(
              path + "index.md",
              path + "index.html.md",
              path.substring(0, path.length() - 1) + ".md");
    } else if (path.matches(".*\\.html?")) {
      paths = List.of(path + ".md", path.substring(0, path.lastIndexOf('.')) + ".md");
    } else {
      paths = List.of(path + ".md", path + ".html.md", path + "/index.md");
    }
    return paths.stream()
        .map(twin -> page.newBuilder().encodedPath(twin).query(null).build())
        .toList();
  }
}
