package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Content;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.MarkdownTrial;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import okhttp3.HttpUrl;

/** Tries each way of getting Markdown on a few of the site's own HTML pages. */
final class MarkdownTrials {

  private final LinkJudge judge;

  private record Attempt(MarkdownTrial.Way way, Request request) {}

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
    List<HttpUrl> few =
        Sample.order(List.copyOf(pages.keySet()), url -> url.pathSegments().get(0), url -> url)
            .stream()
            .sorted(
                Comparator.comparing(
                    url -> requireNonNull(pages.get(url)).content().twin() == null))
            .limit(Limits.TRIALS)
            .toList();
    return Workers.map(few, url -> attempt(url, requireNonNull(pages.get(url))));
  }

  private MarkdownTrial attempt(HttpUrl link, Verdict.Ok page) {
    List<Attempt> attempts = new ArrayList<>();
    attempts.add(
        new Attempt(
            MarkdownTrial.Way.ACCEPT,
            get(page.url()).header("Accept", "text/markdown, text/html;q=0.5")));
    twins(page.url()).forEach(twin -> attempts.add(new Attempt(MarkdownTrial.Way.TWIN, get(twin))));
    if (page.content().twin() != null) {
      attempts.add(new Attempt(MarkdownTrial.Way.ALTERNATE, get(page.content().twin())));
    }
    List<Outcome<HttpUrl>> outcomes =
        Workers.map(attempts, attempt -> givesMarkdown(attempt.request()));
    Map<MarkdownTrial.Way, Outcome<HttpUrl>> ways = new EnumMap<>(MarkdownTrial.Way.class);
    for (int i = 0; i < attempts.size(); i++) {
      ways.merge(
          attempts.get(i).way(),
          outcomes.get(i),
          (first, next) -> Outcome.any(List.of(first, next)));
    }
    return new MarkdownTrial(link, Collections.unmodifiableMap(ways));
  }

  private Outcome<HttpUrl> givesMarkdown(Request request) {
    HttpUrl url = request.url();
    LinkJudge.Result result = judge.ask(request);
    // A page is no Markdown, whether or not it is the site's catch-all. And 406 is a plain no.
    if ((result.reading().page() != null && result.reading().asTarget() instanceof Outcome.Yes)
        || result.reading().status() == 406) {
      return Outcome.no(url, "gives no Markdown");
    }
    return result
        .verdict()
        .works(url)
        .then(
            ok ->
                ok.content().kind() == Content.Kind.MARKDOWN && !Urls.isLlmsFile(ok.url())
                    ? Outcome.yes(url)
                    : Outcome.no(url, "gives no Markdown"));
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
