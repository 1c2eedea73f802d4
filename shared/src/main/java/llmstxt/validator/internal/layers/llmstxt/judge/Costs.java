package llmstxt.validator.internal.layers.llmstxt.judge;

import static llmstxt.validator.report.Deduction.Part.FILE;
import static llmstxt.validator.report.Deduction.Part.LINKS;
import static llmstxt.validator.report.Deduction.Part.PAGES;
import static llmstxt.validator.report.Deduction.Part.REACH;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import llmstxt.validator.report.Deduction;

/** The one table of what each rule costs. A rule that is not here costs nothing. */
public final class Costs {
  /** All faults of form together cost no more. */
  public static final int MOST_FOR_FORM = 25;

  private static final Map<String, Cost> COSTS = new HashMap<>();

  /** What a rule's occurrences are counted against. */
  public enum Among {
    /** Nothing. In a nested index, the cost follows its share of the links. */
    FILE,
    /**
     * The links that were asked, those without an answer too. A page costs only what its worst
     * fault does.
     */
    PAGES,
    LINKS,
    ITEMS,
    SECTIONS,
    /** The site's pages. Each occurrence's weight is its share of them. */
    SITE
  }

  /** A rule costs its share of {@code most}. A fault of form loses an agent no content. */
  public record Cost(int most, Among among, Deduction.Part part, boolean isForm) {}

  static {
    harm(
        FILE,
        100,
        Among.FILE,
        "file-missing",
        "file-is-page",
        "file-not-text",
        "file-empty",
        "file-not-markdown");
    harm(FILE, 90, Among.FILE, "no-links");
    harm(FILE, 70, Among.FILE, "robots-blocks-file");
    harm(
        FILE,
        50,
        Among.FILE,
        "file-fenced",
        "file-full-text",
        "file-large",
        "file-too-large",
        "file-too-complex");
    harm(FILE, 30, Among.FILE, "code-fence-unclosed");

    harm(
        LINKS,
        90,
        Among.PAGES,
        "link-broken",
        "link-soft-404",
        "link-catch-all",
        "link-html-as-markdown",
        "link-hollow",
        "nested-index-poor");
    harm(LINKS, 90, Among.LINKS, "link-local", "link-scheme-missing", "link-empty");
    harm(LINKS, 70, Among.LINKS, "link-hash-route");
    harm(LINKS, 40, Among.LINKS, "link-malformed");
    harm(LINKS, 20, Among.LINKS, "link-staging", "link-suffix-after-fragment");
    harm(LINKS, 10, Among.PAGES, "link-not-markdown", "link-anchor-missing");

    harm(REACH, 60, Among.SITE, "sitemap-section-left-out");

    harm(
        PAGES,
        80,
        Among.PAGES,
        "link-needs-javascript",
        "markdown-other-page",
        "pages-same-text",
        "markdown-mostly-lost",
        "markdown-incomplete");
    harm(PAGES, 70, Among.PAGES, "robots-blocks-links");
    harm(PAGES, 50, Among.PAGES, "markdown-refused", "link-large");
    harm(PAGES, 25, Among.PAGES, "page-link-broken");
    harm(
        PAGES,
        15,
        Among.PAGES,
        "markdown-leftover",
        "markdown-fence-unclosed",
        "markdown-alternate-dead",
        "markdown-labelled-binary");
    harm(PAGES, 3, Among.FILE, "markdown-vary-missing");

    // Without sections, the items are not judged, so that must cost as much as their worst fault.
    form(10, Among.FILE, "sections-missing");
    form(8, Among.FILE, "title-missing", "invalid-utf-8", "not-utf-8");
    form(4, Among.FILE, "summary-missing", "content-type", "placeholder");
    form(
        3,
        Among.FILE,
        "title-not-first",
        "heading-without-space",
        "crawler-directives",
        "charset-missing",
        "charset-wrong",
        "garbled-text");
    form(
        1,
        Among.FILE,
        "title-repeated",
        "summary-misplaced",
        "invisible-character",
        "describedby-broken",
        "heading-in-section",
        "section-repeated");
    form(10, Among.LINKS, "bare-url", "description-missing");
    form(5, Among.LINKS, "link-outside-list", "link-duplicate");
    form(3, Among.LINKS, "link-not-first", "notes-without-colon", "html-in-description");
    form(4, Among.ITEMS, "item-without-link");
    form(4, Among.SECTIONS, "section-without-links");
    form(2, Among.SECTIONS, "section-prose", "section-empty");
  }

  private Costs() {}

  private static void harm(Deduction.Part part, int most, Among among, String... rules) {
    Stream.of(rules).forEach(rule -> COSTS.put(rule, new Cost(most, among, part, false)));
  }

  private static void form(int most, Among among, String... rules) {
    Stream.of(rules).forEach(rule -> COSTS.put(rule, new Cost(most, among, FILE, true)));
  }

  public static Map<String, Cost> table() {
    return Collections.unmodifiableMap(COSTS);
  }
}
