package llmstxt.validator.internal.layers.llmstxt.rules;

import static java.util.stream.Collectors.toMap;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.Patch;
import llmstxt.validator.internal.rules.RuleResult;

/** Leaves out the findings that another finding causes, so that each cause is reported once. */
final class RootCauses {
  /** Rules about the bytes and the headers, which apply whatever the text is. */
  private static final Set<String> ABOUT_SERVING =
      Set.of(
          "content-type",
          "charset-missing",
          "charset-wrong",
          "invalid-utf-8",
          "not-utf-8",
          "file-too-large",
          "robots-blocks-file");

  private static final Set<String> CAUSED_BY_FULL_TEXT =
      Set.of(
          "title-repeated",
          "no-links",
          "file-large",
          "sections-missing",
          "section-without-links",
          "section-prose",
          "section-empty",
          "section-repeated",
          "heading-in-section",
          "heading-without-space",
          "item-without-link",
          "link-outside-list",
          "link-not-first",
          "bare-url",
          "notes-without-colon",
          "description-missing",
          "link-duplicate",
          "link-empty",
          "html-in-description",
          "placeholder",
          "crawler-directives",
          "summary-missing",
          "summary-misplaced",
          "link-local",
          "link-unresolved",
          "link-insecure",
          "code-fence-unclosed");

  private static final Set<String> CAUSED_BY_OPEN_FENCE =
      Set.of("no-links", "section-without-links", "section-prose");

  private static final Set<String> CAUSED_BY_BROKEN_HEADING =
      Set.of(
          "sections-missing",
          "section-prose",
          "section-without-links",
          "summary-missing",
          "summary-misplaced",
          "notes-without-colon");

  private RootCauses() {}

  /**
   * {@code judge} runs the rules: on the file, and on a fixed copy to see which findings go away.
   */
  static List<RuleResult> first(LlmsFile file, Function<LlmsFile, List<RuleResult>> judge) {
    List<RuleResult> results = judge.apply(file);
    Map<String, RuleResult> byRule =
        results.stream().collect(toMap(result -> result.about().id(), result -> result));
    for (String cause : List.of("file-not-markdown", "file-fenced")) {
      if (byRule.containsKey(cause)) {
        return keep(results, rule -> rule.equals(cause) || ABOUT_SERVING.contains(rule));
      }
    }
    if (byRule.containsKey("file-full-text")) {
      return keep(results, rule -> !CAUSED_BY_FULL_TEXT.contains(rule));
    }
    Set<String> heldBack =
        new HashSet<>(byRule.containsKey("code-fence-unclosed") ? CAUSED_BY_OPEN_FENCE : Set.of());
    RuleResult headings = byRule.get("heading-without-space");
    if (headings != null) {
      Set<String> following = new HashSet<>(CAUSED_BY_BROKEN_HEADING);
      LlmsFile mended =
          file.with(file.source().with(new Patch(List.of(headings)).apply(file.source().text())));
      judge.apply(mended).forEach(result -> following.remove(result.about().id()));
      heldBack.addAll(following);
    }
    return keep(results, rule -> !heldBack.contains(rule));
  }

  private static List<RuleResult> keep(List<RuleResult> results, Predicate<String> wanted) {
    return results.stream().filter(result -> wanted.test(result.about().id())).toList();
  }
}
