package llmstxt.validator.internal.page;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.internal.text.WordList;
import org.jsoup.nodes.Element;

/** Tells by an element's name, role and classes whether it belongs to the site's theme. */
final class ThemeParts {
  private static final Pattern THEME = word("theme-classes");
  private static final Pattern TAB = word("tab-classes");
  private static final Pattern MARK = word("mark-classes");

  /** Pages repeat a few class attributes thousands of times. */
  private final Map<String, Passage.Role> roles = new HashMap<>();

  private final Map<String, Boolean> marks = new HashMap<>();

  /** A word of a class name, but not as in "has-sidebar". */
  private static Pattern word(String list) {
    return Pattern.compile("(?<![a-z0-9]|has-|with-|no-)" + WordList.named(list) + "(?![a-z0-9])");
  }

  private static boolean has(Pattern words, String classes) {
    return words
        .matcher(
            Texts.lower(
                Texts.head(classes, Limits.TEXT_LENGTH).replaceAll("(?<=[a-z])(?=[A-Z])", "-")))
        .find();
  }

  /** The role of a block element's text, given that of its parent. */
  Passage.Role role(Element block, Passage.Role outer) {
    if (outer == Passage.Role.THEME
        || (block.attributesSize() == 0
            && !block.nameIs("aside")
            && !block.nameIs("form")
            && !block.nameIs("dialog"))) {
      return outer;
    }
    Passage.Role role =
        block.attr("role").equals("tabpanel")
            ? Passage.Role.TAB
            : block.nameIs("aside") || block.attr("role").equals("tablist") || isNotice(block)
                ? Passage.Role.THEME
                : roles.computeIfAbsent(
                    block.className(),
                    classes ->
                        has(TAB, classes)
                            ? Passage.Role.TAB
                            : has(THEME, classes) ? Passage.Role.THEME : Passage.Role.CONTENT);
    // A wrapper of the whole page may be named after any part of it.
    return role == Passage.Role.CONTENT
            || (role == Passage.Role.THEME
                && block.selectFirst(new org.jsoup.select.Evaluator.Tag("h1")) != null)
        ? outer
        : role;
  }

  /** Whether an inline element is a footnote mark, a line number, a permalink or a formula. */
  boolean isMark(Element inline) {
    return inline.attributesSize() > 0
        && (inline.attr("aria-hidden").equals("true")
            || inline.attr("role").equals("doc-noteref")
            || inline.hasAttr("data-footnote-ref")
            || marks.computeIfAbsent(inline.attr("class"), classes -> has(MARK, classes)));
  }

  /** Whether it is a form, a dialog or a cookie notice, or is hidden at first. */
  static boolean isNotice(Element element) {
    if (element.nameIs("dialog") || element.nameIs("form")) {
      return true;
    }
    if (element.attributesSize() == 0
        || !element.isBlock()
        || element.nameIs("body")
        || element.nameIs("html")) {
      return false;
    }
    String classes = element.className();
    return element.hasAttr("hidden")
        || element.attr("role").equals("dialog")
        || element.id().contains("cookie")
        || classes.contains("cookie-")
        || classes.contains("consent");
  }
}
