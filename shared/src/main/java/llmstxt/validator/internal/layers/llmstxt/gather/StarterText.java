package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.regex.Pattern.CASE_INSENSITIVE;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.layers.llmstxt.evidence.SiteWords;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** Writes pages out as an llms.txt, grouped by the first segment of their paths. */
final class StarterText {
  private static final String OTHER_PAGES = "Pages";
  private static final String OPTIONAL = "Optional";

  /** Legal and archive pages, which an agent with a small context window may skip. */
  private static final Pattern SECONDARY =
      Pattern.compile(
          "legal|privacy(?:-policy)?|terms(?:-(?:of|and)-\\w+)?|tos|cookies?-policy|imprint|impressum|datenschutz\\w*|agb|mentions-legales|disclaimer|licen[sc]e|archives?|tags?|categor(?:y|ies)|authors?|changelog|(?:19|20)\\d\\d",
          CASE_INSENSITIVE);

  private final HttpUrl home;
  private final PageSummary front;
  private final Map<HttpUrl, PageSummary> pages;
  private final SiteWords words;
  private final String siteName;

  StarterText(HttpUrl home, PageSummary front, Map<HttpUrl, PageSummary> read) {
    this.home = home;
    this.front = front;
    words = new SiteWords(read.values().stream().map(PageSummary::words).toList());
    siteName =
        Stream.of(
                words.siteName().orElse(""),
                SiteWords.firstPart(front.words().title()),
                front.words().heading())
            .filter(name -> !name.isEmpty())
            .findFirst()
            .orElse(home.host());
    pages = new LinkedHashMap<>(read);
    pages.values().removeIf(page -> name(page).isEmpty());
  }

  /** The first segment of the page's path below the file's directory. */
  static String area(HttpUrl file, HttpUrl page) {
    return page.pathSize() >= file.pathSize() ? page.pathSegments().get(file.pathSize() - 1) : "";
  }

  int pages() {
    return pages.size();
  }

  String write() {
    Map<String, Long> sizes =
        pages.keySet().stream().collect(groupingBy(url -> area(home, url), counting()));
    Map<String, List<String>> sections = new LinkedHashMap<>();
    pages.forEach(
        (url, page) ->
            sections
                .computeIfAbsent(section(url, sizes), name -> new ArrayList<>())
                .add(item(url, page)));
    Optional.ofNullable(sections.remove(OPTIONAL))
        .ifPresent(items -> sections.put(OPTIONAL, items));
    StringBuilder text = new StringBuilder("# " + Markdown.escape(siteName) + "\n");
    SiteWords.summary(front.words())
        .ifPresent(
            summary -> text.append("\n> ").append(Markdown.escape(summary.text())).append('\n'));
    sections.forEach(
        (name, items) ->
            text.append("\n## ")
                .append(Markdown.escape(name))
                .append("\n\n")
                .append(String.join("", items)));
    return text.toString();
  }

  private String section(HttpUrl url, Map<String, Long> sizes) {
    String area = area(home, url);
    if (SECONDARY.matcher(area).matches() || SECONDARY.matcher(Urls.slug(url)).matches()) {
      return OPTIONAL;
    }
    String name = Texts.clean(area.replaceAll("[-_]+", " "), Limits.QUOTE_LENGTH);
    if (sizes.getOrDefault(area, 0L) < 2 || name.isEmpty() || name.contains("\uFFFD")) {
      return OTHER_PAGES;
    }
    return name.matches("api|faq|sdk|cli")
        ? name.toUpperCase(Locale.ROOT)
        : Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  private String item(HttpUrl url, PageSummary page) {
    String address = url.toString().replace("(", "\\(").replace(")", "\\)");
    return "- ["
        + Markdown.escape(name(page))
        + "]("
        + address
        + ")"
        + words
            .description(page.words(), name(page))
            .map(description -> ": " + Markdown.escape(description.text()))
            .orElse("")
        + "\n";
  }

  private String name(PageSummary page) {
    String own = words.name(page.words(), siteName);
    return own.isEmpty() ? page.words().heading().replaceFirst("\\s*[¶#\u200B]+$", "") : own;
  }
}
