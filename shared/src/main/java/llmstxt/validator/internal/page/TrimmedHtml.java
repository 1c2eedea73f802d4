package llmstxt.validator.internal.page;

import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A page's source without the insides of its long scripts, styles and menus. They are most of a
 * documentation page, hold none of its own text, and take most of the time to parse. Each link
 * outside a menu gains an attribute with its line, and an empty element says what each menu held.
 *
 * @param menuIds the ids that stood in those menus; null if no menu was taken out
 */
record TrimmedHtml(String source, @Nullable List<String> menuIds) {
  static final String LINE = "data-source-line";

  /** The characters that a menu would take as Markdown, at least. */
  static final String MENU_SIZE = "data-menu-size";

  private static final int LONG_CODE = 2000;

  /** The marks around a link in a Markdown list, and the shortest address. */
  private static final int MARKS_OF_A_LINK = 8;

  private static final int LONG_MENU_LINKS = 50;

  /** Elements whose content is not markup. */
  private static final List<String> RAW = List.of("script", "style", "textarea", "title");

  private static final Pattern ID = Pattern.compile("\\sid=[\"']?([^\\s\"'>]{1,200}+)");

  static TrimmedHtml of(String html) {
    StringBuilder kept = new StringBuilder();
    List<String> ids = null;
    int copied = 0;
    int menuDepth = 0;
    int menuStart = 0;
    int links = 0;
    int menuSize = 0;
    int line = 1;
    int nextLine = html.indexOf('\n');
    for (int at = html.indexOf('<'); at >= 0; ) {
      int next = endOfTag(html, at);
      // Most tags are of no interest here, and their first letter shows it.
      char initial = at + 1 < html.length() ? Character.toLowerCase(html.charAt(at + 1)) : ' ';
      String raw = initial == 's' || initial == 't' ? rawElementAt(html, at) : null;
      boolean isLink = initial == 'a' && isTag(html, at, "a");
      if (raw != null) {
        int end = endTag(html, next, raw);
        if (menuDepth == 0 && end - next > LONG_CODE && raw.startsWith("s")) {
          kept.append(html, copied, next);
          copied = end;
        }
        next = end;
      } else if (isLink && menuDepth == 0) {
        for (; nextLine >= 0 && nextLine < at; nextLine = html.indexOf('\n', nextLine + 1)) {
          line++;
        }
        kept.append(html, copied, at + 2)
            .append(' ')
            .append(LINE)
            .append("=\"")
            .append(line)
            .append('"');
        copied = at + 2;
      } else if (isLink) {
        links++;
        menuSize += MARKS_OF_A_LINK + hrefLength(html, at, next);
      } else if (initial == 'n' && isTag(html, at, "nav") && menuDepth++ == 0) {
        menuStart = next;
        links = 0;
        menuSize = 0;
      } else if (menuDepth > 0
          && isTag(html, at, "/nav")
          && --menuDepth == 0
          && links > LONG_MENU_LINKS) {
        String menu = html.substring(menuStart, at);
        // A menu that was left open may hold the page itself.
        if (!menu.contains("<main") && !menu.contains("\"main\"")) {
          ids = requireNonNullElseGet(ids, ArrayList::new);
          addIds(menu, ids);
          kept.append(html, copied, menuStart)
              .append(
                  "<a "
                      + MENU_SIZE
                      + "="
                      + menuSize
                      + (menu.contains("llms.txt") ? " href=llms.txt" : "")
                      + "></a>");
          copied = at;
        }
      }
      at = html.indexOf('<', next);
      menuSize += at > next && html.charAt(next) > ' ' && raw == null ? at - next : 0;
    }
    return new TrimmedHtml(
        copied == 0 ? html : kept.append(html, copied, html.length()).toString(), ids);
  }

  private static int hrefLength(String html, int tagStart, int tagEnd) {
    for (int i = tagStart; i < tagEnd; i++) {
      if (html.charAt(i) == 'h' && html.startsWith("href=\"", i)) {
        int start = i + "href=\"".length();
        return Math.max(0, Math.min(tagEnd, html.indexOf('"', start)) - start);
      }
    }
    return 0;
  }

  private static void addIds(String menu, List<String> ids) {
    Matcher id = ID.matcher(menu);
    for (int at = menu.indexOf("id="); at > 0; at = menu.indexOf("id=", at + 1)) {
      if (id.region(at - 1, menu.length()).lookingAt()) {
        ids.add(id.group(1));
      }
    }
  }

  private static @Nullable String rawElementAt(String html, int at) {
    for (String name : RAW) {
      if (isTag(html, at, name)) {
        return name;
      }
    }
    return null;
  }

  private static boolean isTag(String html, int at, String name) {
    int after = at + 1 + name.length();
    return after < html.length()
        && (html.charAt(after) == '>' || html.charAt(after) <= ' ')
        && html.regionMatches(true, at + 1, name, 0, name.length());
  }

  /** Where the end tag of this element starts, or else the end of the page. */
  private static int endTag(String html, int from, String name) {
    int at = html.indexOf("</", from);
    while (at >= 0 && !html.regionMatches(true, at + 2, name, 0, name.length())) {
      at = html.indexOf("</", at + 2);
    }
    return at < 0 ? html.length() : at;
  }

  /**
   * The place after the tag or comment that starts here. An attribute's value may hold any text.
   */
  private static int endOfTag(String html, int at) {
    if (html.startsWith("<!--", at)) {
      return after(html, html.indexOf("-->", at + 2), "-->".length());
    }
    if (at + 1 == html.length()
        || !(Character.isLetter(html.charAt(at + 1)) || html.charAt(at + 1) == '/')) {
      return at + 1;
    }
    int i = at + 1;
    while (i < html.length() && html.charAt(i) != '>') {
      char c = html.charAt(i);
      boolean opensValue = (c == '"' || c == '\'') && html.charAt(i - 1) == '=';
      i = opensValue ? after(html, html.indexOf(c, i + 1), 1) : i + 1;
    }
    return Math.min(html.length(), i + 1);
  }

  private static int after(String html, int found, int length) {
    return found < 0 ? html.length() : found + length;
  }
}
