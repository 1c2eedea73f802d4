package llmstxt.validator.internal.layers.llmstxt.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.report.Deduction;
import org.jspecify.annotations.Nullable;

/** The one table of what each rule costs. A rule that is not here costs nothing. */
public final class Points {
  private static final int FULL = 100;
  private static final Map<String, Cost> COSTS = new HashMap<>();

  /** What a rule's occurrences are counted against. */
  public enum Among {
    /** Nothing: the cost is the same for one occurrence and for many. */
    FILE,
    /**
     * The links in the sample. Unanswered ones count too, so that they do not raise the cost of
     * each dead link.
     */
    VERDICTS,
    LINKS,
    ITEMS,
    SECTIONS,
    INDEXES
  }

  /** A rule costs its share of {@code most}, rounded up. */
  public record Cost(int most, Among among) {}

  static {
    cost(
        100,
        Among.FILE,
        "file-missing",
        "file-is-page",
        "file-not-text",
        "file-empty",
        "file-not-markdown");
    cost(50, Among.FILE, "no-links", "file-fenced", "file-full-text");
    cost(30, Among.FILE, "title-missing", "code-fence-unclosed");
    cost(20, Among.FILE, "file-too-large", "file-too-complex");
    cost(10, Among.FILE, "title-not-first", "summary-missing", "robots-blocks-file");
    cost(8, Among.FILE, "invalid-utf-8", "not-utf-8");
    cost(
        5,
        Among.FILE,
        "file-large",
        "content-type",
        "sections-missing",
        "placeholder",
        "heading-without-space",
        "crawler-directives");
    cost(
        3,
        Among.FILE,
        "charset-missing",
        "charset-wrong",
        "garbled-text",
        "title-repeated",
        "summary-misplaced",
        "markdown-vary-missing");
    cost(
        2,
        Among.FILE,
        "invisible-character",
        "describedby-broken",
        "heading-in-section",
        "section-repeated");
    cost(
        70,
        Among.VERDICTS,
        "link-broken",
        "link-soft-404",
        "link-catch-all",
        "link-html-as-markdown",
        "link-hollow");
    cost(25, Among.VERDICTS, "link-needs-javascript", "markdown-refused");
    cost(10, Among.VERDICTS, "link-not-markdown", "link-anchor-missing", "markdown-alternate-dead");
    cost(5, Among.VERDICTS, "markdown-labelled-binary");
    cost(70, Among.LINKS, "link-local", "link-scheme-missing");
    cost(40, Among.LINKS, "link-malformed", "link-empty", "link-hash-route");
    cost(
        20,
        Among.LINKS,
        "link-staging",
        "link-suffix-after-fragment",
        "bare-url",
        "description-missing");
    cost(10, Among.LINKS, "link-outside-list", "robots-blocks-links", "link-duplicate");
    cost(5, Among.LINKS, "link-not-first", "notes-without-colon", "html-in-description");
    cost(8, Among.ITEMS, "item-without-link");
    cost(10, Among.SECTIONS, "section-without-links");
    cost(4, Among.SECTIONS, "section-prose", "section-empty");
    cost(30, Among.INDEXES, "nested-index-poor");
  }

  private Points() {}

  private static void cost(int most, Among among, String... rules) {
    Stream.of(rules).forEach(rule -> COSTS.put(rule, new Cost(most, among)));
  }

  public static Map<String, Cost> table() {
    return Map.copyOf(COSTS);
  }

  /** Largest first. The last ones are cut where they would take the score below 0. */
  static List<Deduction> deductions(List<RuleResult> results, @Nullable LlmsFile file) {
    List<Deduction> all = new ArrayList<>();
    for (RuleResult result : results) {
      Cost cost = COSTS.get(result.about().id());
      long count = result.certain().size();
      if (cost != null && count > 0) {
        long among = Math.max(count, file == null ? 1 : size(cost.among(), file));
        all.add(
            new Deduction(result.about().id(), (int) ((cost.most() * count + among - 1) / among)));
      }
    }
    all.sort(Comparator.comparingInt(Deduction::points).reversed());
    List<Deduction> taken = new ArrayList<>();
    for (Deduction deduction : all) {
      int left = score(taken);
      if (left > 0) {
        taken.add(new Deduction(deduction.rule(), Math.min(left, deduction.points())));
      }
    }
    return List.copyOf(taken);
  }

  static int score(List<Deduction> deductions) {
    return FULL - deductions.stream().mapToInt(Deduction::points).sum();
  }

  private static long size(Among among, LlmsFile file) {
    return switch (among) {
      case FILE -> 1;
      case VERDICTS ->
          file.linksThatAre(LinkVerdict.class).values().stream()
              .filter(
                  verdict ->
                      !(verdict instanceof LinkVerdict.Unchecked)
                          || verdict.unanswered().isPresent())
              .count();
      case LINKS -> file.document().links().size();
      case ITEMS -> file.document().items().size();
      case SECTIONS -> file.document().sections().size();
      case INDEXES -> file.withNested().mapToLong(index -> index.around().nested().size()).sum();
    };
  }
}
