package llmstxt.validator.internal.layers.llmstxt.evidence;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.PageWords;
import llmstxt.validator.internal.text.Texts;

/** Picks names and descriptions for a site's pages, leaving out text that pages share. */
public final class SiteWords {
  private static final Pattern TITLE_PARTS = Pattern.compile("\\s[|·•»–—-]\\s");

  private final Map<String, Long> descriptions;
  private final Map<String, Long> titleParts;
  private final int pages;

  /** One description, and which part of its page it came from. */
  public record Description(String text, String how) {}

  /** {@code all} has each page once. */
  public SiteWords(Collection<PageWords> all) {
    pages = all.size();
    descriptions =
        all.stream()
            .flatMap(
                page -> Stream.of(page.stated(), page.opening()).map(Texts::letters).distinct())
            .collect(groupingBy(text -> text, counting()));
    titleParts =
        all.stream()
            .flatMap(page -> TITLE_PARTS.splitAsStream(page.title()).distinct())
            .collect(groupingBy(part -> part, LinkedHashMap::new, counting()));
  }

  /** The front page may share its description with every other page, and still mean the site. */
  public static Optional<Description> summary(PageWords front) {
    return candidates(front)
        .filter(
            description -> !Texts.letters(description.text()).equals(Texts.letters(front.title())))
        .findFirst();
  }

  private static Stream<Description> candidates(PageWords page) {
    return Stream.of(
            new Description(page.stated(), "its description"),
            new Description(page.opening(), "its first sentence"))
        .filter(description -> !description.text().isEmpty());
  }

  /** One that no other page has, and that says more than the page's name. */
  public Optional<Description> description(PageWords page, String name) {
    return candidates(page)
        .filter(
            description -> {
              String letters = Texts.letters(description.text());
              return descriptions.getOrDefault(letters, 0L) < 2
                  && !letters.isEmpty()
                  && !Texts.letters(name).contains(letters)
                  && !Texts.letters(page.title()).contains(letters);
            })
        .findFirst();
  }

  /** The part that most titles repeat. */
  public Optional<String> siteName() {
    return titleParts.entrySet().stream()
        .filter(part -> isRepeated(part.getKey()))
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  private boolean isRepeated(String part) {
    long count = titleParts.getOrDefault(part, 0L);
    return count > 1 && count * 2 > pages && !part.isEmpty();
  }

  /** The page's title without the site's name; "" if it has no other part. */
  public String name(PageWords page, String siteName) {
    return TITLE_PARTS
        .splitAsStream(page.title())
        .filter(part -> !isRepeated(part) && !part.equals(siteName))
        .collect(joining(" - "));
  }

  /** The first part of a front page's title, which usually goes on with a slogan. */
  public static String firstPart(String title) {
    return TITLE_PARTS.splitAsStream(title).findFirst().orElse("");
  }
}
