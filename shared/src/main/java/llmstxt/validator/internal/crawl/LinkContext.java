package llmstxt.validator.internal.crawl;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/**
 * What the llms.txt files say about one URL, which tells what to expect there.
 *
 * @param file the file that has its first link
 * @param name the name of its first link
 * @param line the line on which that link stands
 * @param fragments those of all its links, without "#"
 */
public record LinkContext(
    HttpUrl url, HttpUrl file, String name, String line, Set<String> fragments) {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]++");

  public static LinkContext of(HttpUrl url) {
    return new LinkContext(url, url, "", "", Set.of());
  }

  /** Whether the link's name is this very heading. */
  boolean isCalled(String heading) {
    return !Texts.letters(name).isEmpty() && Texts.letters(name).equals(Texts.letters(heading));
  }

  /** Whether a page's title and heading have most words of the link's name, or of its address. */
  boolean isNamedIn(String heading) {
    String letters = Texts.letters(heading);
    return Stream.of(name, Urls.slug(url))
        .map(text -> WORD.matcher(text).results().map(word -> Texts.letters(word.group())).toList())
        .anyMatch(words -> words.stream().filter(letters::contains).count() * 2 > words.size());
  }
}
