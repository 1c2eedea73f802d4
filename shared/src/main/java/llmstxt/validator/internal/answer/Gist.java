package llmstxt.validator.internal.answer;

import java.util.regex.Pattern;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Texts;

/**
 * What an answer says, less what differs between two error pages of one site: the suggested links,
 * and the spelling.
 *
 * @param text its letters alone; "" if it is too long to be an error page
 * @param hasLinks whether a list of links was left out. An index of nothing has none.
 */
record Gist(String text, boolean hasLinks) {
  private static final int LONGEST = 4000;
  private static final Pattern LINK_ITEM = Pattern.compile("(?m)^\\h*+(?:[-*+]|\\d++\\.)\\h.*+");

  static Gist of(Answer.Served answer, boolean isPage) {
    return isPage ? Html.read(answer, Gist::ofPage) : ofText(Bodies.text(answer.body()));
  }

  private static Gist ofPage(org.jsoup.nodes.Document html) {
    html.select("noscript, template, svg, nav, aside, body > header, body > footer").remove();
    boolean hasLinks = !html.select("li:has(a[href])").remove().isEmpty();
    html.select("a[href]").remove();
    return of(html.title() + " " + html.body().text(), hasLinks);
  }

  private static Gist ofText(String whole) {
    if (whole.length() > 4 * LONGEST) {
      return new Gist("", false);
    }
    String text = Markdown.withoutFrontMatter(whole);
    String rest =
        LINK_ITEM.matcher(text).replaceAll(item -> item.group().contains("](") ? "" : "$0");
    return of(rest, rest.length() < text.length());
  }

  private static Gist of(String text, boolean hasLinks) {
    return new Gist(text.length() > LONGEST ? "" : Texts.letters(Page.steady(text)), hasLinks);
  }

  /** Whether the other is this one, with the other's name wherever this one has its own. */
  boolean isTemplateOf(Gist other, String ownName, String otherName) {
    return !text.isEmpty()
        && hasLinks == other.hasLinks
        && text.replace(Texts.letters(ownName), Texts.letters(otherName)).equals(other.text);
  }
}
