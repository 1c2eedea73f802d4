package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Truth;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.page.Bodies;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Which pages the full files that an llms.txt links to hold, by their addresses or their titles.
 */
final class FullFilePages {
  private static final Pattern NAME =
      Pattern.compile("llms[-_](?:full|all|ctx(?:-full)?)\\.txt", CASE_INSENSITIVE);
  private static final Pattern SOURCE =
      Pattern.compile(
          "(?i)(?:[#*<!\\- ]{0,8}+(?:source|url|file|path|page)[*\\h]{0,3}+:[*\\h]{0,4}+['\"<]?|#++"
              + " \\[[^\\]]{0,200}+\\]\\()([^\\s'\")>]{1,2000}+)");
  private static final Pattern TITLE =
      Pattern.compile("(?:#{1,3}+ |title: |<doc title=\")([^\"\\n]{1,200}+)");

  private final Set<String> keys = new HashSet<>();
  private final Set<String> titles = new HashSet<>();
  private boolean isWhole = true;

  FullFilePages(Crawl crawl, LlmsFile top) {
    top.withNested()
        .flatMap(file -> file.linksThatAre(LinkVerdict.Ok.class).values().stream())
        .map(LinkVerdict.Ok::url)
        .filter(url -> NAME.matcher(Urls.fileName(url)).matches())
        .distinct()
        .limit(Limits.TRIALS)
        .forEach(
            url -> {
              if (crawl
                      .send(Purpose.NAMED, Purpose.NAMED.request(url).upTo(Limits.FILE_BYTES))
                      .outcome()
                  instanceof Outcome.Yes<Answer.Served> full) {
                isWhole &= !full.value().truncated();
                Bodies.text(full.value().body()).lines().forEach(line -> note(url, line));
              } else {
                isWhole = false;
              }
            });
  }

  private void note(HttpUrl file, String line) {
    Matcher source = SOURCE.matcher(line);
    if (source.lookingAt()) {
      Optional.ofNullable(Urls.resolve(file, source.group(1)))
          .map(Urls::pageKey)
          .ifPresent(keys::add);
    }
    Matcher title = TITLE.matcher(line);
    if (title.lookingAt()) {
      titles.add(Texts.letters(title.group(1)));
    }
  }

  /** {@code title} is null for a page that was not read. */
  Truth holds(HttpUrl page, @Nullable String title) {
    if (keys.contains(Urls.pageKey(page))
        || (title != null && !title.isEmpty() && titles.contains(Texts.letters(title)))) {
      return Truth.of(true);
    }
    return isWhole && (title != null || titles.isEmpty() || keys.size() > 1)
        ? Truth.of(false)
        : Truth.unknown(Obstacle.tooLarge(page));
  }
}
