package llmstxt.validator.internal.layers.llmstxt.evidence;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.PageWords;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.internal.text.WordList;

/** Picks names and descriptions for a site's pages, leaving out text that pages share. */
public final class SiteWords {
  private static final Pattern TITLE_PARTS = Pattern.compile("\\s[|·•»–—-]\\s");

  /** Doxygen's titles are "Project: Page". */
  private static final Pattern PREFIX = Pattern.compile("([^:]{1,60}+): (.+)");

  /** A heading on this many pages is a template's, such as "Parameters". */
  private static final int TEMPLATE_PAGES = 3;

  private static final Pattern STOCK_HEADING = WordList.named("stock-headings");

  private final Map<String, Long> descriptions;
  private final Map<String, Long> titleParts;
  private final Map<String, Long> sections;
  private final Map<String, Long> prefixes;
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
    sections =
        all.stream()
            .flatMap(page -> page.sections().stream())
            .collect(groupingBy(text -> text, counting()));
    prefixes =
        all.stream()
            .map(page -> PREFIX.matcher(page.title()))
            .filter(Matcher::matches)
            .collect(groupingBy(title -> title.group(1), counting()));
    titleParts =
        all.stream()
            .flatMap(page -> parts(page.title()).distinct())
            .collect(groupingBy(part -> part, LinkedHashMap::new, counting()));
  }

  private Stream<String> parts(String title) {
    Matcher prefixed = PREFIX.matcher(title);
    return prefixed.matches()
            && prefixes.getOrDefault(prefixed.group(1), 0L) * 2 > Math.max(2, pages)
        ? Stream.of(prefixed.group(1), prefixed.group(2))
        : TITLE_PARTS.splitAsStream(title);
  }

  /** The front page may share its description with every other page, and still mean the site. */
  public static Optional<Description> summary(PageWords front) {
    return candidates(front, "")
        .filter(
            description -> !Texts.letters(description.text()).equals(Texts.letters(front.title())))
        .findFirst();
  }

  private static Stream<Description> candidates(PageWords page, String headings) {
    return Stream.of(
            new Description(page.stated(), "its description"),
            new Description(headings, "its headings"),
            new Description(page.opening(), "its first sentence"))
        .filter(description -> !description.text().isEmpty());
  }

  /** One that no other page has, and that says more than the page's name. */
  public Optional<Description> description(PageWords page, String name) {
    return candidates(page, headings(page))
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

  /** The page's own headings as a list; "" if it has fewer than two. */
  private String headings(PageWords page) {
    List<String> own =
        page.sections().stream()
            .filter(
                heading ->
                    sections.getOrDefault(heading, 0L) < TEMPLATE_PAGES
                        && !heading.equals(page.heading())
                        && !STOCK_HEADING.matcher(heading).matches())
            .map(
                heading ->
                    heading.replaceFirst("^(?:\\d++[.)])++\\d*+\\s", "").replaceFirst("[.:]$", ""))
            .toList();
    String separator = own.stream().anyMatch(heading -> heading.contains(",")) ? "; " : ", ";
    int count = own.size();
    while (String.join(separator, own.subList(0, count)).length() > Limits.DESCRIPTION_LENGTH) {
      count--;
    }
    return count < 2 || own.size() * 2 < page.sections().size()
        ? ""
        : String.join(separator, own.subList(0, count));
  }

  /** The part that most titles repeat, or else the front page's own name. It may be "". */
  public String siteName(PageWords front) {
    Predicate<String> isOnFront =
        part -> !part.isEmpty() && (front.title() + " " + front.heading()).contains(part);
    return titleParts.entrySet().stream()
        .filter(
            part ->
                isRepeated(part.getKey()) || (part.getValue() > 2 && isOnFront.test(part.getKey())))
        .max(
            Comparator.comparing((Map.Entry<String, Long> part) -> isOnFront.test(part.getKey()))
                .thenComparing(Map.Entry::getValue))
        .map(Map.Entry::getKey)
        .orElseGet(
            () ->
                parts(front.title())
                    .findFirst()
                    .filter(name -> !name.isEmpty())
                    .orElse(front.heading()));
  }

  private boolean isRepeated(String part) {
    long count = titleParts.getOrDefault(part, 0L);
    return count > 1 && count * 2 > pages && !part.isEmpty();
  }

  /** The page's title without the site's name, or else its heading. It may be "". */
  public String name(PageWords page, String siteName) {
    String own =
        parts(page.title())
            .filter(part -> !isRepeated(part) && !part.equals(siteName))
            .collect(joining(" - "));
    return own.isEmpty() ? page.heading() : own;
  }

  /** The page's title without the site's name, even if most pages have the same. It may be "". */
  public String withoutSiteName(PageWords page, String siteName) {
    return parts(page.title()).filter(part -> !part.equals(siteName)).collect(joining(" - "));
  }
}
