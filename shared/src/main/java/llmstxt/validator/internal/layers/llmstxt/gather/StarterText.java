package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.PageWords;
import llmstxt.validator.internal.layers.llmstxt.evidence.SiteWords;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** Writes pages out as an llms.txt, in the groups and the order of the site's navigation. */
final class StarterText {
  private static final String OTHER_PAGES = "Pages";
  private static final String OPTIONAL = "Optional";

  /** A change log, and Doxygen's source listings, member lists and folders. */
  private static final Pattern MINOR =
      Pattern.compile(
          "(?i)changelog|.+_8\\w+_source|(?:class|struct|union).+-members|dir_[0-9a-f]{32}");

  private final HttpUrl home;
  private final PageWords front;
  private final SiteNavigation navigation;
  private final SiteWords words;
  private final String siteName;
  private final List<StarterPages.Entry> pages;

  StarterText(
      HttpUrl home, PageWords front, List<StarterPages.Entry> read, SiteNavigation navigation) {
    this.home = home;
    this.front = front;
    this.navigation = navigation;
    words = new SiteWords(read.stream().map(StarterPages.Entry::words).toList());
    siteName = words.siteName(front).isEmpty() ? home.host() : words.siteName(front);
    pages =
        read.stream()
            .filter(page -> !name(page).isEmpty())
            .sorted(Comparator.comparingInt(page -> navigation.rank(key(page))))
            .toList();
  }

  private static String key(StarterPages.Entry page) {
    return Urls.pageKey(page.page());
  }

  int pages() {
    return pages.size();
  }

  String write() {
    SiteParts parts =
        new SiteParts(Urls.pageKey(home), pages.stream().map(StarterText::key).toList());
    Map<StarterPages.Entry, String> names = distinctNames();
    Map<String, StringBuilder> sections = new LinkedHashMap<>();
    Map<String, String> headings = new HashMap<>();
    for (StarterPages.Entry page : pages) {
      String heading = section(page, parts);
      sections
          .computeIfAbsent(
              headings.computeIfAbsent(Texts.lower(heading), same -> heading),
              name -> new StringBuilder())
          .append(item(page, requireNonNull(names.get(page))));
    }
    Optional.ofNullable(sections.remove(OPTIONAL))
        .ifPresent(items -> sections.put(OPTIONAL, items));

    StringBuilder text = new StringBuilder("# " + Markdown.escapeInFile(siteName) + "\n");
    SiteWords.summary(front)
        .ifPresent(
            summary ->
                text.append("\n> ").append(Markdown.escapeInFile(summary.text())).append('\n'));
    sections.forEach(
        (name, items) ->
            text.append("\n## ")
                .append(sections.size() == 1 ? "Docs" : Markdown.escapeInFile(name))
                .append("\n\n")
                .append(items));
    return text.toString();
  }

  /** The page's group in the menu; else its directory, by the name that the menu has for that. */
  private String section(StarterPages.Entry page, SiteParts parts) {
    String part = parts.of(key(page));
    if (StarterPages.isLegal(page.page())
        || parts.isOptional(part)
        || MINOR.matcher(Urls.slug(page.page())).matches()) {
      return OPTIONAL;
    }
    String directory =
        Texts.clean(
            part.substring(part.lastIndexOf('/') + 1).replaceAll("[-_]+", " "),
            Limits.QUOTE_LENGTH);
    boolean isTop =
        part.equals(Urls.pageKey(home)) || directory.isEmpty() || directory.contains("\uFFFD");
    return Stream.of(
            navigation.group(key(page)),
            isTop ? OTHER_PAGES : navigation.name(part),
            pages.stream()
                .filter(overview -> key(overview).equals(part))
                .map(this::name)
                .filter(name -> Texts.letters(name).equals(Texts.letters(directory)))
                .findFirst()
                .orElse(""))
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElseGet(
            () ->
                directory.matches("api|faq|sdk|cli")
                    ? directory.toUpperCase(Locale.ROOT)
                    : Character.toUpperCase(directory.charAt(0)) + directory.substring(1));
  }

  /**
   * Pages of one name get their own headings, or else as much of their paths as tells them apart.
   */
  private Map<StarterPages.Entry, String> distinctNames() {
    Map<StarterPages.Entry, String> names = new HashMap<>();
    pages.stream()
        .collect(groupingBy(page -> Texts.lower(name(page))))
        .values()
        .forEach(
            alike -> {
              List<Function<StarterPages.Entry, String>> ways =
                  List.of(
                      this::name,
                      page ->
                          page.words().heading().length() > name(page).length()
                              ? page.words().heading()
                              : name(page),
                      page -> qualified(page, navigation.group(key(page))),
                      page -> qualified(page, ownPath(page, alike)),
                      page -> name(page) + " (" + Texts.clean(key(page)) + "/)");
              Function<StarterPages.Entry, String> way =
                  ways.stream()
                      .filter(
                          one ->
                              alike.stream().map(one).map(Texts::lower).distinct().count()
                                  == alike.size())
                      .findFirst()
                      .orElse(ways.get(ways.size() - 1));
              alike.forEach(page -> names.put(page, way.apply(page)));
            });
    return names;
  }

  private String qualified(StarterPages.Entry page, String by) {
    return name(page) + (by.isEmpty() || by.equalsIgnoreCase(name(page)) ? "" : " (" + by + ")");
  }

  /** The segments of the page's path that the first or the last of the others lacks. */
  private static String ownPath(StarterPages.Entry page, List<StarterPages.Entry> alike) {
    Set<String> shared = new HashSet<>(List.of(key(alike.get(0)).split("/", -1)));
    shared.retainAll(List.of(key(alike.get(alike.size() - 1)).split("/", -1)));
    String own =
        Stream.of(key(page).split("/", -1))
            .filter(segment -> !shared.contains(segment))
            .collect(joining("/"));
    return Texts.clean(own.isEmpty() ? Urls.slug(page.page()) : own);
  }

  private String item(StarterPages.Entry page, String name) {
    return "- "
        + "["
        + Markdown.escapeInFile(name)
        + "]("
        + page.link().toString().replace("(", "\\(").replace(")", "\\)")
        + ")"
        + words
            .description(page.words(), name(page))
            .map(description -> ": " + Markdown.escapeInFile(description.text()))
            .orElse("")
        + "\n";
  }

  private String name(StarterPages.Entry page) {
    String title = words.name(page.words(), siteName);
    // A generator that is given no title takes the file's name.
    boolean isFileName =
        title.equals(Texts.lower(Urls.slug(page.page())))
            && title.matches("[a-z\\d_-]+")
            && !page.words().heading().equals(title);
    return Stream.of(
            isFileName ? "" : title,
            navigation.name(key(page)),
            page.words().heading(),
            title,
            key(page).equals(Urls.pageKey(home)) ? siteName : "",
            words.withoutSiteName(page.words(), siteName))
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse(Urls.isMarkdownFile(page.page()) ? Texts.clean(Urls.slug(page.page())) : "");
  }
}
