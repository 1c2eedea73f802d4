package llmstxt.validator.internal.page;

import static java.util.Objects.requireNonNullElse;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.HttpUrl;
import org.jsoup.nodes.Element;

/**
 * What an HTML page holds beside its text: its code, its frames, its tool forms and all its links.
 *
 * @param code its inline scripts and event handlers
 * @param frames its frames of the same origin
 * @param tokens its origin-trial tokens
 */
public record Markup(
    List<Form> forms,
    List<String> code,
    List<HttpUrl> scripts,
    List<HttpUrl> frames,
    List<String> tokens,
    boolean announces,
    boolean hasInlineFrame,
    List<HttpUrl> links,
    HttpUrl base) {
  /** A form with {@code toolname}, and its fields that have neither a description nor a label. */
  public record Form(String name, String description, List<String> undescribed) {}

  private static final Pattern RUNS =
      Pattern.compile("|module|(?:text|application)/(?:x-)?(?:java|ecma)script", CASE_INSENSITIVE);
  private static final String FIELDS =
      "input[name]:not([type=hidden], [type=submit], [type=button], [disabled]), select[name],"
          + " textarea[name]";

  static Markup read(org.jsoup.nodes.Document html, HttpUrl url) {
    html.select("template, noscript").remove();
    HttpUrl base = requireNonNullElse(Urls.resolve(null, html.baseUri()), url);
    List<Element> scripts =
        html.select("script").stream()
            .filter(
                script ->
                    RUNS.matcher(script.attr("type").strip()).matches()
                        && !script.hasAttr("nomodule"))
            .toList();
    List<String> code =
        Stream.concat(
                scripts.stream().filter(script -> !script.hasAttr("src")).map(Element::data),
                html.select("[onload]").eachAttr("onload").stream())
            .toList();
    Set<String> labelled = Set.copyOf(html.select("label[for]").eachAttr("for"));
    return new Markup(
        html.select("form[toolname]").stream()
            .limit(Limits.TOOLS)
            .map(form -> form(form, labelled))
            .toList(),
        code,
        addresses(base, scripts.stream().filter(script -> script.hasAttr("src"))).toList(),
        addresses(base, html.select("iframe[src], frame[src]").stream())
            .filter(frame -> Urls.sameOrigin(frame, url))
            .toList(),
        html.select("meta[http-equiv=origin-trial]").eachAttr("content"),
        html.selectFirst("meta[name*=webmcp], link[rel*=webmcp]") != null,
        html.selectFirst("iframe[srcdoc*=modelContext], iframe[srcdoc*=toolname]") != null,
        html.select("a[href]").eachAttr("href").stream()
            .map(href -> Urls.resolve(base, href))
            .filter(Objects::nonNull)
            .toList(),
        base);
  }

  private static Stream<HttpUrl> addresses(HttpUrl base, Stream<Element> elements) {
    return elements
        .map(element -> Urls.resolve(base, element.attr("src")))
        .filter(Objects::nonNull);
  }

  private static Form form(Element form, Set<String> labelled) {
    List<String> undescribed =
        form.select(FIELDS).stream()
            .limit(Limits.TOOLS)
            .filter(
                field ->
                    field.attr("toolparamdescription").isBlank()
                        && field.attr("aria-description").isBlank()
                        && !labelled.contains(field.id())
                        && field.closest("label") == null)
            .map(field -> field.attr("name"))
            .distinct()
            .toList();
    return new Form(form.attr("toolname"), form.attr("tooldescription"), undescribed);
  }
}
