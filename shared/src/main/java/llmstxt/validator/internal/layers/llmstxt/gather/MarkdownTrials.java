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
import llmstxt.validator.internal.fetch.Fetcher;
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
  private final Fetcher fetcher;
  private final LinkJudge judge;

  private record Attempt(MarkdownTrial.Way way, Request request) {}

  MarkdownTrials(Fetcher fetcher, LinkJudge judge) {
    this.fetcher = fetcher;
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
    List<Verdict> verdicts =
        Workers.map(attempts, attempt -> judge.judge(fetcher.fetch(attempt.request())).verdict());
    Map<MarkdownTrial.Way, HttpUrl> ways = new EnumMap<>(MarkdownTrial.Way.class);
    for (int i = 0; i < attempts.size(); i++) {
      if (verdicts.get(i) instanceof Verdict.Ok ok
          && ok.content().kind() == Content.Kind.MARKDOWN
          && !Urls.isLlmsFile(ok.url())) {
        ways.putIfAbsent(attempts.get(i).way(), attempts.get(i).request().url());
      }
    }
    boolean conclusive =
        verdicts.stream()
            .allMatch(
                verdict -> verdict instanceof Verdict.Ok || verdict instanceof Verdict.Broken);
    return new MarkdownTrial(link, Collections.unmodifiableMap(ways), conclusive);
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
