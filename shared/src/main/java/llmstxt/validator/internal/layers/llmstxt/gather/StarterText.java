package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** Writes pages out as an llms.txt, grouped by the first segment of their paths. */
final class StarterText {
  private static final Pattern TITLE_PARTS = Pattern.compile("\\s+[|·•»–—-]\\s+");
  private static final String OTHER_PAGES = "Pages";

  private final HttpUrl home;
  private final Page front;
  private final Map<HttpUrl, Page> pages;
  private final String siteName;
  private final Map<String, Long> titles;
  private final Map<String, Long> descriptions;

  StarterText(HttpUrl home, Page front, Map<HttpUrl, Page> read) {
    this.home = home;
    this.front = front;
    titles = count(read.values().stream().map(Page::title));
    descriptions = count(read.values().stream().map(Page::description));
    // The part that most titles repeat is the site's name.
    siteName =
        count(
                read.values().stream()
                    .flatMap(page -> TITLE_PARTS.splitAsStream(page.title()).distinct()))
            .entrySet()
            .stream()
            .filter(
                part ->
                    part.getValue() > 1
                        && part.getValue() * 2 > read.size()
                        && !part.getKey().isEmpty())
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse(
                Stream.of(
                        TITLE_PARTS.splitAsStream(front.title()).findFirst().orElse(""),
                        front.heading())
                    .filter(name -> !name.isEmpty())
                    .findFirst()
                    .orElse(home.host()));
    pages = new LinkedHashMap<>(read);
    pages.values().removeIf(page -> name(page).isEmpty());
  }

  private static Map<String, Long> count(Stream<String> texts) {
    return texts.collect(groupingBy(text -> text, LinkedHashMap::new, Collectors.counting()));
  }

  /** The first segment of the page's path below the file's directory. */
  static String area(HttpUrl file, HttpUrl page) {
    return page.pathSize() >= file.pathSize() ? page.pathSegments().get(file.pathSize() - 1) : "";
  }

  int pages() {
    return pages.size();
  }

  String write() {
    Map<String, Long> sizes = count(pages.keySet().stream().map(url -> area(home, url)));
    Map<String, List<String>> sections = new LinkedHashMap<>();
    pages.forEach(
        (url, page) -> {
          String area = area(home, url);
          String words = Texts.clean(area.replaceAll("[-_]+", " "), Limits.QUOTE_LENGTH);
          String section =
              sizes.getOrDefault(area, 0L) < 2 || words.isEmpty()
                  ? OTHER_PAGES
                  : Character.toUpperCase(words.charAt(0)) + words.substring(1);
          sections.computeIfAbsent(section, name -> new ArrayList<>()).add(item(url, page));
        });
    StringBuilder text = new StringBuilder("# " + Markdown.escape(siteName) + "\n");
    if (!front.description().isEmpty()) {
      text.append("\n> ").append(Markdown.escape(front.description())).append('\n');
    }
    sections.forEach(
        (name, items) ->
            text.append("\n## ")
                .append(Markdown.escape(name))
                .append("\n\n")
                .append(String.join("", items)));
    return text.toString();
  }

  /** A description that several pages share is the site's default, and says nothing of any. */
  private String item(HttpUrl url, Page page) {
    boolean described =
        !page.description().isEmpty() && descriptions.getOrDefault(page.description(), 0L) == 1;
    String address = url.toString().replace("(", "\\(").replace(")", "\\)");
    return "- ["
        + Markdown.escape(name(page))
        + "]("
        + address
        + ")"
        + (described ? ": " + Markdown.escape(page.description()) : "")
        + "\n";
  }

  private String name(Page page) {
    if (page.title().isEmpty() || titles.getOrDefault(page.title(), 0L) > 1) {
      return page.heading();
    }
    String own =
        TITLE_PARTS
            .splitAsStream(page.title())
            .filter(part -> !part.equals(siteName))
            .collect(joining(" - "));
    return own.isEmpty() ? page.title() : own;
  }
}
