package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.MarkdownPairs;
import llmstxt.validator.internal.evidence.Flaw;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.MarkdownTrial;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import okhttp3.HttpUrl;

/**
 * Tries each way of getting Markdown on a few of the site's own HTML pages. A way that the site
 * turns out to offer is then tried on more, since it often fails on single pages.
 */
final class MarkdownTrials {
  private MarkdownTrials() {}

  static List<MarkdownTrial> run(LlmsFile file, MarkdownPairs pairs) {
    List<Map.Entry<HttpUrl, LinkVerdict.Ok>> pages =
        file.linksThatAre(LinkVerdict.Ok.class).entrySet().stream()
            .map(link -> Map.entry(requireNonNull(link.getKey().url()), link.getValue()))
            .filter(
                page ->
                    page.getValue().content().isPage()
                        && Urls.sameSite(page.getValue().url(), file.document().url()))
            .toList();
    // Documentation often has Markdown where the front page has none, so spread over the paths.
    List<Map.Entry<HttpUrl, LinkVerdict.Ok>> ordered =
        Sample.order(pages, page -> page.getKey().pathSegments().get(0), Map.Entry::getKey).stream()
            .sorted(Comparator.comparing(page -> page.getValue().content().twin() == null))
            .toList();
    // A convention that one page shows may hold for the others, so they are tried again. The crawl
    // repeats no request.
    List<MarkdownTrial> first = List.of();
    for (int round = 0; round < 2; round++) {
      first =
          Workers.map(
              ordered.stream().limit(Limits.TRIALS).toList(),
              page ->
                  pairs.markdownOf(
                      page.getKey(),
                      page.getValue(),
                      EnumSet.allOf(MarkdownTrial.Way.class),
                      page.equals(ordered.get(0))));
    }
    boolean negotiates =
        first.stream()
            .anyMatch(
                trial ->
                    trial.ways().get(MarkdownTrial.Way.ACCEPT) instanceof Outcome.Yes
                        || trial.has(Flaw.Kind.REFUSED_WHEN_PREFERRED));
    Set<MarkdownTrial.Way> offered =
        negotiates
            ? Set.of(MarkdownTrial.Way.ACCEPT, MarkdownTrial.Way.ALTERNATE)
            : Set.of(MarkdownTrial.Way.ALTERNATE);
    List<MarkdownTrial> further =
        Workers.map(
            ordered.stream()
                .skip(Limits.TRIALS)
                .limit(Limits.FURTHER_TRIALS)
                .filter(page -> negotiates || page.getValue().content().twin() != null)
                .toList(),
            page -> pairs.markdownOf(page.getKey(), page.getValue(), offered, false));
    return Stream.concat(first.stream(), further.stream()).toList();
  }
}
