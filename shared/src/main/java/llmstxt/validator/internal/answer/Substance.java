package llmstxt.validator.internal.answer;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Texts;
import org.jsoup.nodes.Element;

/**
 * How much a Markdown text says, beyond its headings and its wrapping.
 *
 * @param lines its distinct lines of prose or code
 * @param component the first component that was left unexpanded, such as "RouteTable"; or ""
 */
public record Substance(List<String> lines, String component) {
  /** A longer text says something, whatever else is in it. */
  public static final int LONGEST_HOLLOW = 6000;

  private static final Pattern COMMENT =
      Pattern.compile(
          "<!--(?:(?!<!--).)*?-->|\\{/\\*(?:(?!\\{/\\*).)*?\\*/\\}|<SYSTEM>(?:(?!<SYSTEM>).)*?</SYSTEM>",
          Pattern.DOTALL);
  private static final Pattern WRAPPING =
      Pattern.compile(
          "[#>].*|[-=*_]{3,}|(?:import|export)\\h.*(?:from\\h*+)?['\";{]|(?i:source|url):\\h*+\\S++");
  private static final Pattern COMPONENT =
      Pattern.compile(
          "<([A-Z][a-z][\\w.]*+)(?:\\s[^<>]*+|/)?>|^(?::::|\\{%|\\{\\{[<%])\\h*+([\\w.]++)");
  private static final Pattern TAG = Pattern.compile("</?[A-Za-z][^<>]*+>");
  private static final Pattern CODE_SPAN = Pattern.compile("`[^`]*+`");

  public static Substance of(String markdown) {
    Set<String> lines = new LinkedHashSet<>();
    String component = "";
    boolean inCode = false;
    String text = COMMENT.matcher(Markdown.withoutFrontMatter(markdown)).replaceAll("");
    // A tag may go on over several lines, and a heading may be underlined.
    text =
        TAG.matcher(text)
            .replaceAll(tag -> Matcher.quoteReplacement(tag.group().replaceAll("\\R", " ")))
            .replaceAll("(?m)^(?=.++\\R={3,}+$)", "# ");
    for (String line : text.lines().map(String::strip).toList()) {
      if (line.startsWith("```") || line.startsWith("~~~")) {
        inCode = !inCode;
      } else if (inCode) {
        lines.add(line);
      } else if (!WRAPPING.matcher(line).matches()) {
        Matcher left = COMPONENT.matcher(CODE_SPAN.matcher(line).replaceAll(""));
        boolean hasComponent = left.find();
        if (hasComponent && component.isEmpty()) {
          component = requireNonNullElse(left.group(1), left.group(2));
        }
        lines.add(
            hasComponent && left.group(1) == null
                ? ""
                : line.contains("`") ? line : TAG.matcher(line).replaceAll("").strip());
      }
    }
    lines.removeIf(line -> Texts.letters(line).isEmpty());
    return new Substance(List.copyOf(lines), component);
  }

  public int letters() {
    return lines.stream().mapToInt(line -> Texts.letters(line).length()).sum();
  }

  /** The letters of a page's own text, without its title, its links and the site's frame. */
  public static int lettersOfPage(Answer.Served answer) {
    return Html.read(
        answer,
        html -> {
          html.select("noscript, template, svg, nav, aside, header, footer, form, button, a, h1")
              .remove();
          Element main =
              requireNonNullElse(
                  html.selectFirst("article"),
                  requireNonNullElse(html.selectFirst("main, [role=main]"), html.body()));
          return Texts.letters(main.text()).length();
        });
  }
}
