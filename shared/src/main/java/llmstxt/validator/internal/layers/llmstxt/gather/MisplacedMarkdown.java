package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.PageReader;
import llmstxt.validator.internal.crawl.PerHostPool;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.evidence.Comparison;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/**
 * Finds the page of a Markdown file that is not beside it. That happens where a page sets its own
 * address, and the Markdown is named after the source file.
 */
final class MisplacedMarkdown {
  private static final int IN_A_SAMPLE = 3;
  private static final int OF_ALL_LINKS = 200;

  private final PageReader reader;
  private final List<Fetched> unlisted;

  /** Reads a few of the site's pages that no link leads to, from the directories that links do. */
  MisplacedMarkdown(
      Crawl crawl,
      PageReader reader,
      Map<HttpUrl, PageReader.Reading> read,
      List<HttpUrl> sitePages,
      boolean isSample) {
    this.reader = reader;
    Set<String> listed =
        read.values().stream()
            .flatMap(
                reading ->
                    Stream.concat(
                        Stream.of(reading.page().url()),
                        Stream.ofNullable(reading.page().compared()).map(Comparison::page)))
            .map(Urls::pageKey)
            .collect(toSet());
    Set<String> directories = listed.stream().map(MisplacedMarkdown::directory).collect(toSet());
    List<HttpUrl> candidates =
        sitePages.stream()
            .filter(url -> !listed.contains(Urls.pageKey(url)) && !Urls.isMarkdownFile(url))
            .sorted(
                Comparator.comparing(url -> !directories.contains(directory(Urls.pageKey(url)))))
            .limit(isSample ? IN_A_SAMPLE : OF_ALL_LINKS)
            .toList();
    Map<HttpUrl, Fetched> answers =
        PerHostPool.map(candidates, url -> crawl.get(Purpose.PAGE_TO_COMPARE, url));
    unlisted = candidates.stream().map(url -> requireNonNull(answers.get(url))).toList();
  }

  private static String directory(String key) {
    return key.substring(0, key.lastIndexOf('/') + 1);
  }

  /** The links whose page has no other form, if at least as many have one. */
  static List<HttpUrl> exceptions(Map<HttpUrl, PageReader.Reading> read, boolean isSample) {
    List<HttpUrl> without =
        read.entrySet().stream()
            .filter(link -> link.getValue().page().comparison() instanceof Outcome.No)
            .map(Map.Entry::getKey)
            .toList();
    long with = read.values().stream().filter(reading -> reading.page().compared() != null).count();
    return with < without.size()
        ? List.of()
        : without.stream().limit(isSample ? IN_A_SAMPLE : OF_ALL_LINKS).toList();
  }

  int requests() {
    return unlisted.size();
  }

  /** The Markdown, compared with the one unlisted page that has its title and most of its text. */
  Optional<Outcome<PageReader.Reading>> pageOf(Fetched markdown) {
    String title = Texts.letters(requireNonNull(markdown.summary()).heading());
    return unlisted.stream()
        .filter(
            page ->
                markdown.html() == null
                    && page.asHtml() instanceof Outcome.Yes<PageSummary> html
                    && Texts.letters(html.value().heading()).equals(title))
        .map(page -> reader.read(markdown, Outcome.yes(page), true))
        .filter(
            reading ->
                reading instanceof Outcome.Yes<PageReader.Reading> done
                    && done.value().page().comparison() instanceof Outcome.Yes<Comparison> both
                    && both.value().lostSize() * 2 < both.value().size())
        .findFirst();
  }
}
