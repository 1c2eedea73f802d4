package llmstxt.validator.internal.answer;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A typed link from a page, in a {@code <link>} or a {@code Link} header. */
public record Pointer(List<String> relations, String type, HttpUrl url) {
  private static final Pattern HEADER = Pattern.compile("<([^<>]*+)>([^<]*+)");
  private static final Pattern REL =
      Pattern.compile(";\\s*+rel\\s*+=\\s*+(?:\"([^\"]*+)\"|([^\\s;,]++))");
  private static final int MOST = 200;
  private static final Set<String> WANTED =
      Set.of("describedby", "alternate", "canonical", "sitemap", "ai-catalog");

  public static List<Pointer> of(Answer.Served answer, List<Element> links) {
    List<Pointer> pointers = new ArrayList<>();
    for (String header : answer.headers().values("Link")) {
      for (Matcher link = HEADER.matcher(header); link.find(); ) {
        String parameters = Texts.lower(link.group(2));
        Matcher rel = REL.matcher(parameters);
        if (rel.find()) {
          add(
              pointers,
              requireNonNullElse(rel.group(1), rel.group(2)),
              parameters,
              Urls.resolve(answer.url(), link.group(1)));
        }
      }
    }
    for (Element link : links) {
      if (link.hasAttr("href")) {
        HttpUrl base = requireNonNullElse(Urls.resolve(null, link.baseUri()), answer.url());
        add(pointers, link.attr("rel"), link.attr("type"), Urls.resolve(base, link.attr("href")));
      }
    }
    return pointers;
  }

  private static void add(List<Pointer> pointers, String rel, String type, @Nullable HttpUrl url) {
    List<String> relations = List.of(Texts.lower(rel).strip().split("\\s+"));
    if (url != null && pointers.size() < MOST && relations.stream().anyMatch(WANTED::contains)) {
      pointers.add(new Pointer(relations, Texts.lower(type), url));
    }
  }

  /** "describedby" is also used for RDF and schemas, so the target must look like an llms.txt. */
  public static @Nullable HttpUrl llmsTxt(List<Pointer> pointers) {
    return first(
        pointers,
        "describedby",
        pointer ->
            Urls.fileName(pointer.url).endsWith(".txt")
                || Urls.fileName(pointer.url).startsWith("llms"));
  }

  public static @Nullable HttpUrl markdown(List<Pointer> pointers) {
    return first(
        pointers,
        "alternate",
        pointer -> pointer.type.contains("text/markdown") && !Urls.isLlmsFile(pointer.url));
  }

  static @Nullable HttpUrl first(List<Pointer> pointers, String relation) {
    return first(pointers, relation, pointer -> true);
  }

  private static @Nullable HttpUrl first(
      List<Pointer> pointers, String relation, Predicate<Pointer> wanted) {
    return pointers.stream()
        .filter(pointer -> pointer.relations.contains(relation))
        .filter(wanted)
        .map(Pointer::url)
        .findFirst()
        .orElse(null);
  }
}
