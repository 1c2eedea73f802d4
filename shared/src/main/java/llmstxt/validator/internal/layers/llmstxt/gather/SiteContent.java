package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.text.Glob;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.internal.text.WordList;
import okhttp3.HttpUrl;

/** Tells a site's pages of content from its tags, translations, old versions and legal pages. */
final class SiteContent {
  private static final Pattern NOT_CONTENT = WordList.named("not-content");
  private static final Pattern VERSION = WordList.named("version-folders");

  /** How deep below the llms.txt a language or a version may stand. */
  private static final int COPY_DEPTH = 3;

  private final Crawl crawl;
  private final String base;
  private final Set<String> listedDirectories = new HashSet<>();
  private final List<Predicate<String>> excluded;

  /** {@code listed} holds the {@link Urls#pageKey} of each listed page. */
  SiteContent(Crawl crawl, HttpUrl file, Set<String> listed, List<String> globs) {
    this.crawl = crawl;
    base = Urls.pageKey(Urls.at(file, "."));
    excluded = globs.stream().map(Glob::of).toList();
    for (String key : listed) {
      for (int end = key.length(); end > 0; end = key.lastIndexOf('/', end - 1)) {
        listedDirectories.add(key.substring(0, end));
      }
    }
  }

  /** The folder's pages, as HTML or as Markdown; empty if the site is no folder. */
  static Optional<List<HttpUrl>> inFolder(Crawl crawl) {
    return crawl
        .fetcher()
        .files()
        .map(
            files ->
                files.stream()
                    .filter(
                        url ->
                            Urls.isMarkdownFile(url)
                                || Texts.lower(Urls.fileName(url)).matches(".*\\.html?"))
                    .toList());
  }

  /** A glob may be for the whole address, for its path, or for the path below the llms.txt. */
  boolean isExcluded(HttpUrl url) {
    String path = Urls.decodedPath(url);
    return !excluded.isEmpty()
        && Stream.of(
                url.toString(),
                path,
                path.substring(Math.min(path.length(), base.length())),
                path.substring(Math.min(path.length(), base.length() + 1)))
            .anyMatch(spelling -> excluded.stream().anyMatch(glob -> glob.test(spelling)));
  }

  /** By its address. A directory that the file links into is content, whatever its name. */
  boolean seemsContent(HttpUrl url) {
    String key = Urls.pageKey(url);
    String directory = base;
    List<String> segments =
        key.length() > base.length()
            ? List.of(key.substring(base.length() + 1).split("/"))
            : List.of();
    for (int i = 0; i < segments.size(); i++) {
      String segment = segments.get(i);
      boolean isLast = i == segments.size() - 1;
      boolean isDirectory = !isLast || Urls.fileName(url).matches("|index\\..*");
      directory += "/" + segment;
      boolean isCopy =
          isDirectory
              ? i < COPY_DEPTH && (Urls.isLanguage(segment) || VERSION.matcher(segment).matches())
              : segment.contains(".")
                  && Urls.isLanguage(segment.substring(segment.lastIndexOf('.') + 1));
      boolean isPaging = !isLast && segment.equals("page") && segments.get(i + 1).matches("\\d+");
      if ((isCopy || isPaging || NOT_CONTENT.matcher(segment).matches())
          && !listedDirectories.contains(directory)) {
        return false;
      }
    }
    return !isExcluded(url);
  }

  /** Whether the page is in a folder of a language or of a version. */
  static boolean isInCopy(HttpUrl url, HttpUrl file) {
    return url.pathSegments().stream()
        .limit(url.pathSize() - 1L)
        .skip(file.pathSize() - 1L)
        .limit(COPY_DEPTH)
        .anyMatch(segment -> Urls.isLanguage(segment) || VERSION.matcher(segment).matches());
  }

  /**
   * By what a file of the folder holds: text of its own, and not a redirect, an error or a copy.
   */
  boolean holdsContent(HttpUrl url) {
    Fetched answer = crawl.get(Purpose.PAGE_TO_COMPARE, url);
    PageSummary page = answer.summary();
    if (page == null || answer.obstacle() != null) {
      return false;
    }
    HttpUrl canonical = page.pointers().canonical();
    return Urls.pageKey(answer.answer().url()).equals(Urls.pageKey(url))
        && (canonical == null
            || Urls.segments(canonical).isEmpty()
            || Urls.slug(canonical).equals(Urls.slug(url))
            || Urls.pageKey(canonical).equals(base))
        && page.kind() != Content.Kind.SHELL
        && Stream.of(
                PageSummary.Sign.EMPTY,
                PageSummary.Sign.BLANK,
                PageSummary.Sign.NO_INDEX,
                PageSummary.Sign.ONLY_NOT_FOUND)
            .noneMatch(page::has);
  }
}
