package llmstxt.validator.internal.page;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.Leftover;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;

/** Finds the tags, shortcodes and includes that a generator left in Markdown, outside its code. */
final class Leftovers {
  private static final int MOST = 20;

  /** Hugo, Quarto, Liquid, Markdoc and mdBook. */
  private static final Pattern SHORTCODE =
      Pattern.compile(
          "(?:\\{\\{[<%#]|\\{%-?)\\h*+(/?)([A-Za-z][\\w./-]{0,60}+)[^\\n}]{0,300}+\\}\\}?");

  /** MkDocs' snippets, mkdocstrings, VitePress, MyST and reStructuredText. */
  private static final Pattern INCLUDE =
      Pattern.compile(
          "(?m)^\\h*+(--8<--(?=\\h++[\"'])|<<<(?=\\h++[@./])|:::(?=\\h++\\w++\\.\\w)|<!--\\h*+@include:|\\.\\."
              + " (?:literal)?include::|!include(?=\\h))[^\\n"
              + "]*+");

  private static final Pattern VARIABLE =
      Pattern.compile(
          "(?<![$\\\\{])\\{\\{\\h*+\\$?\\.?[A-Za-z_][\\w.]{1,60}+(?:\\([^{}\\n"
              + "]{0,200}?\\))?\\h*+\\}\\}");

  /** A component that starts its line. One inside a sentence is an icon, a badge or a mention. */
  private static final Pattern COMPONENT =
      Pattern.compile("(?m)^\\h*+<([A-Z][a-z][\\w.]{0,60}+)(\\s[^<>]{0,1000}+)?/?>\\h*+");

  private static final Pattern SAYS_SOMETHING =
      Pattern.compile("\\b(?:title|text|alt|label|href|description|caption)=");

  private final String text;
  private final BitSet code;
  private final Map<Integer, Leftover> found = new TreeMap<>();
  private final java.util.function.IntUnaryOperator lines;

  private Leftovers(String text, BitSet code, java.util.function.IntUnaryOperator lines) {
    this.text = text;
    this.code = code;
    this.lines = lines;
  }

  /** {@code code} marks the offsets inside code, and {@code lines} gives an offset's line. */
  static List<Leftover> in(String text, BitSet code, java.util.function.IntUnaryOperator lines) {
    Leftovers all = new Leftovers(text, code, lines);
    // The patterns are slow, so each runs only where its first characters stand.
    all.find(SHORTCODE, List.of("{{", "{%"), false, all::shortcode);
    all.find(VARIABLE, List.of("{{"), false, match -> all.add(match, Leftover.Kind.VARIABLE, ""));
    all.find(
        INCLUDE,
        List.of("--8<--", "<<<", "::: ", "@include:", "include::", "!include"),
        true,
        match -> all.add(match, Leftover.Kind.PLACEHOLDER, match.group().strip()));
    all.find(COMPONENT, List.of("<"), true, all::component);
    return all.found.values().stream()
        .sorted(Comparator.comparing(Leftover::kind))
        .limit(MOST)
        .toList();
  }

  private void find(
      Pattern form,
      List<String> marks,
      boolean startsLine,
      Consumer<java.util.regex.MatchResult> action) {
    Matcher match = form.matcher(text).useTransparentBounds(true);
    int left = 10 * MOST;
    for (String mark : marks) {
      for (int at = text.indexOf(mark); at >= 0 && left > 0; at = text.indexOf(mark, at + 1)) {
        if (!code.get(at)
            && match
                .region(startsLine ? text.lastIndexOf('\n', at) + 1 : at, text.length())
                .lookingAt()) {
          action.accept(match);
          left--;
        }
        if (startsLine && (at = text.indexOf('\n', at)) < 0) {
          break;
        }
      }
    }
  }

  private void shortcode(java.util.regex.MatchResult match) {
    String name = match.group(2);
    if (match.group(1).isEmpty() && !name.startsWith("end")) {
      boolean wraps =
          Stream.of("end" + name, "/" + name + " ", "/" + name + "%", "/" + name + ">")
                  .anyMatch(text::contains)
              || name.matches("els(?:e|if)|elif|when");
      add(match, wraps ? Leftover.Kind.WRAPPER : Leftover.Kind.PLACEHOLDER, name);
    }
  }

  private void component(java.util.regex.MatchResult match) {
    String tag = match.group().strip();
    boolean isAlone = match.end() == text.length() || text.charAt(match.end()) <= ' ';
    if (tag.endsWith("/>") ? isAlone : text.contains("</" + match.group(1) + ">")) {
      add(
          match,
          tag.endsWith("/>") && !SAYS_SOMETHING.matcher(tag).find()
              ? Leftover.Kind.PLACEHOLDER
              : Leftover.Kind.WRAPPER,
          match.group(1));
    }
  }

  private void add(java.util.regex.MatchResult match, Leftover.Kind kind, String name) {
    found.putIfAbsent(
        match.start(),
        new Leftover(
            kind,
            lines.applyAsInt(match.start()),
            Texts.clean(name, Limits.SAMPLE_LENGTH),
            Texts.clean(match.group(), Limits.SAMPLE_LENGTH)));
  }
}
