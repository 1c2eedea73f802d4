package llmstxt.validator.internal.page;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/**
 * The names by which a fragment can point into a page, as hashes. Tools spell a heading's anchor in
 * many ways, so only letters are compared.
 *
 * @param hashes sorted
 * @param areAll false if the page may have more
 */
@SuppressWarnings("ArrayRecordComponent") // It is kept for every page, and never compared.
public record Anchors(int[] hashes, boolean areAll) {
  /** Fragments that are routes, text searches, parameters or line numbers name no element. */
  private static final Pattern NO_ANCHOR =
      Pattern.compile("|top|[!:].*|.*[/=&].*|L\\d+(?:-L?\\d+)?|.*\\.md", CASE_INSENSITIVE);

  private static final Pattern MARKED =
      Pattern.compile(
          "(?:\\{\\h?#|\\[#|\\]\\(#|\\b(?:id|name)=[\"']?)([^\\s\"'<>(){}\\[\\]]{1,200}+)|(?m)^\\(([^()\\s]{1,200}+)\\)=");

  private static final List<String> STARTS =
      List.of("{#", "{ #", "[#", "](#", "id=", "name=", "\n(");
  private static final Pattern NUMBER = Pattern.compile("[-_]\\d+$");
  private static final Pattern OWN_NAME = Pattern.compile("[{\\[]\\h?#[^{}\\[\\]]{0,200}+[}\\]]");

  public static Anchors of(List<String> names, int most, boolean isWhole) {
    return new Anchors(
        names.stream()
            .limit(most)
            .map(
                name ->
                    name.startsWith("user-content-")
                        ? name.substring("user-content-".length())
                        : name)
            .mapToInt(name -> Texts.letters(name).hashCode())
            .sorted()
            .toArray(),
        isWhole && names.size() <= most);
  }

  /** The anchors of the headings, and the explicit ones in the text, in Markdown or HTML syntax. */
  public static List<String> inText(String text, List<Passage> passages) {
    List<String> names = new ArrayList<>();
    passages.stream()
        .filter(passage -> passage.level() > 0)
        .map(Passage::text)
        .forEach(
            heading ->
                names.add(
                    heading.contains("#") ? OWN_NAME.matcher(heading).replaceAll("") : heading));
    // The pattern is slow, so it is tried only where a match may start.
    Matcher marked = MARKED.matcher(text).useTransparentBounds(true).useAnchoringBounds(false);
    for (String start : STARTS) {
      for (int at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
        if (marked.region(start.startsWith("\n") ? at + 1 : at, text.length()).lookingAt()) {
          names.add(requireNonNullElse(marked.group(1), marked.group(2)));
        }
      }
    }
    if (text.startsWith("(") && marked.region(0, text.length()).lookingAt()) {
      names.add(marked.group(2));
    }
    return names;
  }

  /** The fragments, given without "#", that match no anchor. */
  public List<String> lack(Collection<String> fragments, boolean isHtml) {
    return fragments.stream()
        .filter(fragment -> !NO_ANCHOR.matcher(fragment).matches())
        .filter(
            fragment ->
                spellings(fragment, isHtml)
                    .noneMatch(
                        name ->
                            name.isEmpty() || Arrays.binarySearch(hashes, name.hashCode()) >= 0))
        .toList();
  }

  /**
   * The anchors that a fragment may mean. In Markdown, "usage-1" may be a repeated heading "Usage",
   * and "pkg.Class" the heading "Class".
   */
  private static Stream<String> spellings(String fragment, boolean isHtml) {
    String name =
        !fragment.contains("%")
            ? fragment
            : requireNonNull(
                HttpUrl.get("http://x.invalid/")
                    .newBuilder()
                    .encodedFragment(fragment)
                    .build()
                    .fragment());
    return (isHtml
            ? Stream.of(name)
            : Stream.of(
                name,
                NUMBER.matcher(name).replaceFirst(""),
                name.substring(name.lastIndexOf('.') + 1)))
        .map(Texts::letters);
  }
}
