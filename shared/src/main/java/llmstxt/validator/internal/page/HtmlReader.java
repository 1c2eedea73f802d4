package llmstxt.validator.internal.page;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.PageSize;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.Texts;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Reads an HTML tree into a {@link Page}, in one pass. */
final class HtmlReader implements NodeFilter {
  /** The empty shell of a JavaScript app has fewer characters than this, navigation included. */
  private static final int SHELL_TEXT = 60;

  private static final int PLACEHOLDER_TEXT = 30;

  /** A part of the page. The frame is the site's navigation, header and footer. */
  private enum Region {
    FRAME,
    BODY,
    ARTICLE,
    MAIN
  }

  /** The state that a node inherits from its ancestors. */
  private record Context(
      Region region,
      Passage.Kind kind,
      int level,
      Passage.Role role,
      boolean inLink,
      boolean inCode) {}

  /** A value and its region. It is kept only if {@link #ownRegions} includes that region. */
  private record Placed<T>(Region region, T value) {}

  private final List<Context> contexts =
      new ArrayList<>(
          List.of(
              new Context(Region.BODY, Passage.Kind.OTHER, 0, Passage.Role.CONTENT, false, false)));
  private final PassageBuilder builder = new PassageBuilder();
  private final List<Placed<Passage>> passages = new ArrayList<>();
  private final List<Placed<Page.Link>> links = new ArrayList<>();
  private final Set<Region> withPassword = EnumSet.noneOf(Region.class);
  private final Set<Region> withEmail = EnumSet.noneOf(Region.class);
  private final List<String> anchors = new ArrayList<>();
  private final List<String> anchorsByScript = new ArrayList<>();
  private final List<Element> metas = new ArrayList<>();
  private final List<Element> pointers = new ArrayList<>();
  private final List<Element> scripts = new ArrayList<>();
  private final StringBuilder frameText = new StringBuilder();
  private final List<Placed<Element>> headings = new ArrayList<>();
  private final ThemeParts theme = new ThemeParts();
  private final SizeTally size = new SizeTally();
  private boolean hasMain;
  private boolean hasBase;
  private boolean namesIndex;
  private boolean hasLongMenu;
  private int hiddenDepth = Integer.MAX_VALUE;

  static Page read(Answer.Served answer, boolean withMarkup) {
    Html.Tree tree = Html.parse(answer, withMarkup);
    HtmlReader reader = new HtmlReader();
    if (tree.menuIds() != null) {
      reader.anchors.addAll(tree.menuIds());
      reader.hasLongMenu = true;
    }
    tree.root().filter(reader);
    return reader.page(answer, tree, withMarkup ? Markup.read(tree.root(), answer.url()) : null);
  }

  @Override
  public FilterResult head(Node node, int depth) {
    Context outer = contexts.get(contexts.size() - 1);
    if (node instanceof Element element) {
      note(element, outer);
      if (depth < hiddenDepth
          && (isNoText(element.normalName())
              || (outer.region() != Region.FRAME && !element.isBlock() && theme.isMark(element)))) {
        hiddenDepth = depth;
      }
      endPassageAt(element, outer);
      Context inner = enter(element, outer);
      if (inner.region() == Region.MAIN && !hasMain) {
        hasMain = true;
        size.allWasNavigation();
      }
      contexts.add(inner);
    } else if (node instanceof TextNode text) {
      namesIndex = namesIndex || (size.isInFirstRead() && text.getWholeText().contains("llms.txt"));
      if (depth < hiddenDepth) {
        read(text, outer);
      }
    }
    return FilterResult.CONTINUE;
  }

  private void read(TextNode node, Context context) {
    if (context.region() != Region.FRAME) {
      String text =
          context.kind() == Passage.Kind.CODE || isPlainlySpaced(node.getWholeText())
              ? node.getWholeText()
              : node.text();
      builder.add(text, context.inLink(), context.inCode());
      size.add(part(context), text.isBlank() ? 0 : text.length());
    } else if (!node.isBlank()) {
      size.add(PageSize.Part.NAVIGATION, node.getWholeText().strip().length());
      frameText.append(frameText.length() < SHELL_TEXT ? node.text().strip() : "");
    }
  }

  private PageSize.Part part(Context context) {
    return context.region() == Region.FRAME
            || context.role() == Passage.Role.THEME
            || (hasMain && context.region() != Region.MAIN)
        ? PageSize.Part.NAVIGATION
        : context.kind() == Passage.Kind.CELL ? PageSize.Part.TABLES : PageSize.Part.TEXT;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element) {
      endPassageAt(element, contexts.remove(contexts.size() - 1));
      hiddenDepth = depth == hiddenDepth ? Integer.MAX_VALUE : hiddenDepth;
    }
    return FilterResult.CONTINUE;
  }

  /** Most text needs no normalising, and testing for that is several times quicker. */
  private static boolean isPlainlySpaced(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return false;
      }
    }
    return !text.contains("  ");
  }

  private static boolean isNoText(String name) {
    return switch (name) {
      case "title", "noscript", "template", "svg", "button", "math", "select" -> true;
      default -> false;
    };
  }

  private void endPassageAt(Element element, Context context) {
    if (context.region() == Region.FRAME || hiddenDepth != Integer.MAX_VALUE) {
      return;
    }
    // Some highlighters make a block of each line.
    if (element.nameIs("br") || (element.nameIs("div") && context.kind() == Passage.Kind.CODE)) {
      builder.add(context.kind() == Passage.Kind.CODE ? "\n" : " ", false, true);
    } else if (element.isBlock() && !element.nameIs("script")) {
      Passage passage = builder.end(context.kind(), context.level(), context.role());
      if (passage != null) {
        passages.add(new Placed<>(context.region(), passage));
      }
    }
  }

  private void note(Element element, Context outer) {
    String id = element.id();
    if (!id.isEmpty()) {
      anchors.add(id);
    }
    switch (element.normalName()) {
      case "meta" -> metas.add(element);
      case "link" -> pointers.add(element);
      case "script" -> scripts.add(element);
      case "base" -> hasBase = true;
      case "img" ->
          size.add(
              element.attr("src").startsWith("data:") ? PageSize.Part.PICTURES : part(outer),
              element.attr("src").length());
      case "input" -> {
        if (element.attr("type").equalsIgnoreCase("password")) {
          withPassword.add(outer.region());
        } else if (element.attr("type").equalsIgnoreCase("email")
            || element.attr("autocomplete").contains("username")) {
          withEmail.add(outer.region());
        }
      }
      case "a" -> {
        String href = element.attr("href");
        if (href.startsWith("#")) {
          anchorsByScript.add(href);
        }
        if (element.hasAttr("name")) {
          anchors.add(element.attr("name"));
        }
        namesIndex = namesIndex || (size.isInFirstRead() && href.endsWith("llms.txt"));
        size.add(part(outer), href.length() + number(element, TrimmedHtml.MENU_SIZE));
        if (!href.isEmpty() && outer.region() != Region.FRAME) {
          links.add(
              new Placed<>(
                  outer.region(),
                  new Page.Link(
                      hasBase && !href.startsWith("#") ? element.absUrl("href") : href,
                      outer.role() == Passage.Role.THEME ? 0 : number(element, TrimmedHtml.LINE))));
        }
      }
      case "h1" -> {
        // A site's logo may be one too, so the page's own part is asked first.
        if (hiddenDepth == Integer.MAX_VALUE) {
          headings.add(new Placed<>(outer.region(), element));
        }
      }
      default -> {}
    }
  }

  private static int number(Element element, String attribute) {
    String digits = element.attr(attribute);
    return digits.isEmpty() || digits.length() > 7 || !digits.chars().allMatch(Character::isDigit)
        ? 0
        : Integer.parseInt(digits);
  }

  private Context enter(Element element, Context outer) {
    if (outer.region() == Region.FRAME) {
      return region(element, Region.FRAME) == Region.MAIN
          ? new Context(Region.MAIN, Passage.Kind.OTHER, 0, Passage.Role.CONTENT, false, false)
          : outer;
    }
    String name = element.normalName();
    Passage.Kind kind = kind(element, outer.kind());
    Region region = region(element, outer.region());
    return new Context(
        region,
        kind,
        kind != Passage.Kind.HEADING ? 0 : outer.level() > 0 ? outer.level() : name.charAt(1) - '0',
        region != outer.region()
            ? Passage.Role.CONTENT
            : element.isBlock() ? theme.role(element, outer.role()) : outer.role(),
        outer.inLink() || (name.equals("a") && element.hasAttr("href")),
        outer.inCode() || name.equals("code"));
  }

  /** Inside main or article, a header or an aside is content. Elsewhere it is part of the frame. */
  private static Region region(Element element, Region outer) {
    String role = element.attributesSize() == 0 ? "" : element.attr("role");
    return switch (role.equals("main") || role.equals("navigation") ? role : element.normalName()) {
      case "main" -> Region.MAIN;
      case "article" -> outer == Region.MAIN ? outer : Region.ARTICLE;
      case "nav", "navigation", "footer" -> Region.FRAME;
      case "header", "aside" -> outer == Region.BODY ? Region.FRAME : outer;
      default -> outer;
    };
  }

  private static Passage.Kind kind(Element element, Passage.Kind outer) {
    return switch (element.normalName()) {
      case "h1", "h2", "h3", "h4", "h5", "h6" -> Passage.Kind.HEADING;
      case "pre" -> Passage.Kind.CODE;
      case "li", "dt", "dd" -> Passage.Kind.ITEM;
      case "td", "th" -> Passage.Kind.CELL;
      case "blockquote" -> Passage.Kind.QUOTE;
      case "p" -> outer == Passage.Kind.OTHER ? Passage.Kind.PARAGRAPH : outer;
      default -> ThemeParts.isNotice(element) ? Passage.Kind.NOTICE : outer;
    };
  }

  /** The main element; else the articles, if they hold most of the text; else all but the frame. */
  private Set<Region> ownRegions() {
    if (length(Region.MAIN) > 0) {
      return Set.of(Region.MAIN);
    }
    return length(Region.ARTICLE) > length(Region.BODY)
        ? Set.of(Region.ARTICLE)
        : Set.of(Region.BODY, Region.ARTICLE, Region.MAIN);
  }

  private int length(Region region) {
    return within(Set.of(region), passages).stream()
        .mapToInt(passage -> passage.text().length())
        .sum();
  }

  private static <T> List<T> within(Set<Region> regions, List<Placed<T>> all) {
    return all.stream().filter(one -> regions.contains(one.region())).map(Placed::value).toList();
  }

  private Page page(Answer.Served answer, Html.Tree tree, @Nullable Markup markup) {
    Set<Region> own = ownRegions();
    String title = Texts.clean(tree.root().title());
    String heading =
        Stream.concat(within(own, headings).stream(), headings.stream().map(Placed::value))
            .findFirst()
            .map(h1 -> Texts.clean(h1.text()))
            .orElse("");
    Set<Page.Trait> traits = EnumSet.noneOf(Page.Trait.class);
    Map.of(
            Page.Trait.CUT,
            !tree.isWhole(),
            Page.Trait.MAY_BE_GARBLED,
            tree.mayBeGarbled(),
            Page.Trait.NO_INDEX,
            Texts.lower(meta("name", "robots")).contains("noindex"),
            Page.Trait.PASSWORD_FIELD,
            !Collections.disjoint(own, withPassword),
            Page.Trait.EMAIL_FIELD,
            !Collections.disjoint(own, withEmail),
            Page.Trait.NAMES_INDEX,
            namesIndex,
            Page.Trait.BLANK,
            passages.isEmpty() && frameText.isEmpty() && !hasLongMenu)
        .forEach(
            (trait, holds) -> {
              if (holds) {
                traits.add(trait);
              }
            });
    if (!scripts.isEmpty()) {
      // A script may give headings their ids, or open a tab for a link within the page.
      anchors.addAll(anchorsByScript);
      passages.stream()
          .map(Placed::value)
          .filter(passage -> passage.level() > 0)
          .map(Passage::text)
          .forEach(anchors::add);
    }
    String description = meta("name", "description");
    return new Page(
        tree.isWhole() && heading.isEmpty() && isShell(title)
            ? Content.Kind.SHELL
            : Content.Kind.HTML,
        title,
        heading,
        Texts.clean(tree.root().children().attr("lang")),
        description.isBlank() ? meta("property", "og:description") : description,
        within(own, passages),
        within(own, links),
        anchors,
        Pointers.of(
            answer,
            pointers,
            Pointers.refresh(metas("http-equiv", "refresh"), scripts, answer.url())),
        Texts.clean(
            metas("name", "generator").map(meta -> meta.attr("content")).collect(joining(", "))),
        List.of(),
        "",
        size.size(!tree.isWhole()),
        traits,
        markup);
  }

  /**
   * Whether the page is the empty shell of a JavaScript app: it runs a script, and shows at most
   * its title or a placeholder. A placeholder is recognised by its shape, in any language: it ends
   * in an ellipsis, or is a few words outside any paragraph.
   */
  private boolean isShell(String title) {
    List<Passage> all = passages.stream().limit(SHELL_TEXT).map(Placed::value).toList();
    String text =
        frameText
            + all.stream()
                .map(passage -> Texts.head(passage.text(), SHELL_TEXT))
                .collect(joining(" "));
    boolean isBare =
        frameText.isEmpty()
            && all.stream().allMatch(passage -> passage.kind() == Passage.Kind.OTHER);
    return text.length() < SHELL_TEXT
        && !hasLongMenu
        && scripts.stream()
            .anyMatch(
                script ->
                    script.hasAttr("src") || !Texts.lower(script.attr("type")).contains("json"))
        && (title.contains(text)
            || text.matches("(?is).*(?:…|\\.\\.\\.|javascript.*)")
            || (isBare && text.length() < PLACEHOLDER_TEXT));
  }

  private Stream<Element> metas(String attribute, String value) {
    return metas.stream()
        .filter(
            meta ->
                meta.attr(attribute).strip().equalsIgnoreCase(value) && meta.hasAttr("content"));
  }

  private String meta(String attribute, String value) {
    return metas(attribute, value).findFirst().map(meta -> meta.attr("content")).orElse("");
  }
}
