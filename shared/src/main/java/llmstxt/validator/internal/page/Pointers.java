package llmstxt.validator.internal.page;

import static java.util.Objects.requireNonNullElse;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * The addresses that a page names in {@code <link>} elements and {@code Link} headers.
 *
 * @param catalogs its AI catalog, and its ARD manifest
 * @param forwardsTo where its {@code <meta http-equiv="refresh">} leads
 */
public record Pointers(
    @Nullable HttpUrl llmsTxt,
    @Nullable HttpUrl markdown,
    @Nullable HttpUrl canonical,
    @Nullable HttpUrl sitemap,
    List<HttpUrl> catalogs,
    @Nullable HttpUrl forwardsTo) {
  private static final Pattern HEADER = Pattern.compile("<([^<>]*+)>([^<]*+)");
  private static final Pattern REL =
      Pattern.compile(";\\s*+rel\\s*+=\\s*+(?:\"([^\"]*+)\"|([^\\s;,]++))");
  private static final Pattern REFRESH =
      Pattern.compile(
          "\\s*+(\\d{1,9}+)[\\d.]*+\\s*+[;,]?\\s*+(?:url\\s*+=\\s*+)?['\"]?([^'\"]++)",
          CASE_INSENSITIVE);

  /**
   * The longest refresh delay, in seconds, that counts as a redirect. A longer one means that the
   * page is meant to be read, or is a session timeout.
   */
  private static final int LONGEST_WAIT = 10;

  private record Pointer(List<String> relations, String type, String base, String href) {
    Pointer(String rel, String type, String base, String href) {
      this(List.of(Texts.lower(rel).strip().split("\\s+")), Texts.lower(type), base, href);
    }
  }

  static Pointers of(Answer.Served answer, List<Element> links, @Nullable HttpUrl forwardsTo) {
    List<Pointer> all = new ArrayList<>();
    for (String header : answer.headers().values("Link")) {
      for (Matcher link = HEADER.matcher(header); link.find(); ) {
        Matcher rel = REL.matcher(Texts.lower(link.group(2)));
        if (rel.find()) {
          all.add(
              new Pointer(
                  requireNonNullElse(rel.group(1), rel.group(2)),
                  link.group(2),
                  "",
                  link.group(1)));
        }
      }
    }
    links.stream()
        .filter(link -> link.hasAttr("href"))
        .forEach(
            link ->
                all.add(
                    new Pointer(
                        link.attr("rel"), link.attr("type"), link.baseUri(), link.attr("href"))));
    BiFunction<String, String, Stream<HttpUrl>> named =
        (relation, type) ->
            all.stream()
                .filter(
                    pointer ->
                        pointer.relations().contains(relation) && pointer.type().contains(type))
                .map(
                    pointer ->
                        Urls.resolve(
                            requireNonNullElse(Urls.resolve(null, pointer.base()), answer.url()),
                            pointer.href()))
                .filter(Objects::nonNull);
    return new Pointers(
        // "describedby" is also used for RDF and schemas, so its target must look like an llms.txt.
        first(
            named
                .apply("describedby", "")
                .filter(url -> Urls.fileName(url).matches("llms.*|.*\\.txt"))),
        first(named.apply("alternate", "text/markdown").filter(url -> !Urls.isLlmsFile(url))),
        first(named.apply("canonical", "")),
        first(named.apply("sitemap", "")),
        Stream.of("ai-catalog", "ard").flatMap(rel -> named.apply(rel, "").limit(1)).toList(),
        forwardsTo);
  }

  private static @Nullable HttpUrl first(Stream<HttpUrl> urls) {
    return urls.findFirst().orElse(null);
  }

  /** Where the first of these meta elements forwards to, or null. */
  static @Nullable HttpUrl refresh(Stream<Element> metas, List<Element> scripts, HttpUrl url) {
    Element meta = metas.findFirst().orElse(null);
    Matcher refresh = REFRESH.matcher(meta == null ? "" : meta.attr("content"));
    if (meta == null || !refresh.lookingAt() || Integer.parseInt(refresh.group(1)) > LONGEST_WAIT) {
      return null;
    }
    String address = refresh.group(2).replaceFirst("(?i)^url\\s*=", "").strip();
    // Inside <noscript> it usually leads to a notice, unless a script forwards there too.
    if (meta.closest("noscript") != null
        && scripts.stream().noneMatch(script -> script.data().contains(address))) {
      return null;
    }
    HttpUrl target =
        address.isEmpty()
            ? null
            : Urls.resolve(requireNonNullElse(Urls.resolve(null, meta.baseUri()), url), address);
    return url.equals(target) ? null : target;
  }
}
