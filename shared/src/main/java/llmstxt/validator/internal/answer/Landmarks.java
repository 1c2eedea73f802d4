package llmstxt.validator.internal.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * The few elements of a page that a check looks at, found in one pass: a selector would take one
 * each.
 */
final class Landmarks {
  private static final Set<String> NAMES =
      Set.of(
          "h1",
          "script",
          "input",
          "meta",
          "link",
          "noscript",
          "template",
          "svg",
          "nav",
          "aside",
          "header",
          "footer",
          "main",
          "article");

  private final List<Element> found = new ArrayList<>();

  Landmarks(org.jsoup.nodes.Document html) {
    html.traverse(
        (node, depth) -> {
          if (node instanceof Element element
              && (NAMES.contains(element.normalName()) || isMain(element))) {
            found.add(element);
          }
        });
  }

  private static boolean isMain(Element element) {
    return element.attributesSize() > 0 && element.attr("role").equalsIgnoreCase("main");
  }

  /** In the order of the page. */
  Stream<Element> named(String... names) {
    List<String> wanted = List.of(names);
    return found.stream().filter(element -> wanted.contains(element.normalName()));
  }

  Stream<Element> meta(String attribute, String value) {
    return named("meta")
        .filter(
            meta ->
                meta.attr(attribute).strip().equalsIgnoreCase(value) && meta.hasAttr("content"));
  }

  String content(String attribute, String value) {
    return meta(attribute, value).findFirst().map(meta -> meta.attr("content")).orElse("");
  }

  /** The page's own part, of what has not been removed. */
  Optional<Element> main() {
    return found.stream()
        .filter(
            element ->
                (element.nameIs("main") || element.nameIs("article") || isMain(element))
                    && element.ownerDocument() != null)
        .findFirst();
  }
}
