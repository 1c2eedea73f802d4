package llmstxt.validator.internal.answer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.regex.Pattern.CASE_INSENSITIVE;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** The names by which a fragment can point into a page or a Markdown text. */
public final class Anchors {
  /** Fragments that are routes, text searches, parameters or line numbers name no element. */
  private static final Pattern NO_ANCHOR =
      Pattern.compile("|top|[!:].*|.*[/=&].*|L\\d+(?:-L?\\d+)?|.*\\.md", CASE_INSENSITIVE);

  private static final Pattern HEADING =
      Pattern.compile("(?m)^\\h{0,3}#{1,6}\\h(.*+)|^(.++)\\R[=-]{3,}+\\h*+$");
  private static final Pattern MARKED =
      Pattern.compile(
          "(?:\\{\\h?#|\\[#|\\]\\(#|\\b(?:id|name)=[\"']?)([^\\s\"'<>(){}\\[\\]]{1,200}+)|(?m)^\\(([^()\\s]{1,200}+)\\)=");
  private static final Pattern DECORATION =
      Pattern.compile(
          "\\]\\([^()]{0,500}+\\)|<[^<>]{0,500}+>|[{\\[]\\h?#[^{}\\[\\]]{0,200}+[}\\]]");

  private Anchors() {}

  /**
   * Those of the fragments, given without "#", that name nothing. Tools spell a heading's anchor in
   * many ways, so only letters are compared. It is unknown if one may be in a part that was not
   * read.
   */
  public static Outcome<List<String>> missing(
      Answer.Served answer, boolean isPage, Collection<String> fragments) {
    List<String> wanted =
        fragments.stream().filter(fragment -> !NO_ANCHOR.matcher(fragment).matches()).toList();
    if (wanted.isEmpty()) {
      return Outcome.yes(wanted);
    }
    Optional<List<String>> inTree =
        isPage && !answer.truncated()
            ? Html.read(
                answer, html -> Optional.of(html).filter(Html::isWhole).map(Anchors::inPage))
            : Optional.empty();
    // The text of a page that is too large for a tree still shows its ids.
    Set<String> names =
        inTree.orElseGet(() -> inMarkdown(Bodies.text(answer.body()))).stream()
            .map(name -> Texts.letters(name.replaceFirst("^user-content-", "")))
            .collect(toSet());
    List<String> missing =
        wanted.stream()
            .filter(
                fragment ->
                    spellings(fragment, isPage)
                        .noneMatch(name -> name.isEmpty() || names.contains(name)))
            .toList();
    return missing.isEmpty() || (isPage ? inTree.isPresent() : !answer.truncated())
        ? Outcome.yes(missing)
        : Outcome.unknown(Obstacles.tooLarge(answer));
  }

  /** A repeated heading gets a number, and a twin heads "pkg.Class" with "Class" alone. */
  private static Stream<String> spellings(String fragment, boolean isPage) {
    String name =
        requireNonNull(
            HttpUrl.get("http://x.invalid/")
                .newBuilder()
                .encodedFragment(fragment)
                .build()
                .fragment());
    return (isPage
            ? Stream.of(name)
            : Stream.of(
                name,
                name.replaceFirst("[-_]\\d+$", ""),
                name.substring(name.lastIndexOf('.') + 1)))
        .map(Texts::letters);
  }

  private static List<String> inPage(org.jsoup.nodes.Document html) {
    List<String> names = new ArrayList<>(html.select("[id]").eachAttr("id"));
    names.addAll(html.select("a[name]").eachAttr("name"));
    // A script may give headings their ids, or open a tab for a link within the page.
    if (html.selectFirst("script") != null) {
      names.addAll(html.select(":is(h1, h2, h3, h4, h5, h6):not([id])").eachText());
      names.addAll(html.select("a[href^=#]").eachAttr("href"));
    }
    return names;
  }

  private static List<String> inMarkdown(String text) {
    return Stream.concat(
            HEADING
                .matcher(text)
                .results()
                .map(Anchors::either)
                .map(heading -> DECORATION.matcher(heading).replaceAll("")),
            MARKED.matcher(text).results().map(Anchors::either))
        .toList();
  }

  private static String either(MatchResult match) {
    return requireNonNullElse(match.group(1), match.group(2));
  }
}
