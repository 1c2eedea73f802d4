package llmstxt.validator.internal.history;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toSet;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.judge.Fault;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Changes;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.Unanswered;
import org.jspecify.annotations.Nullable;

/**
 * What a comparison needs of a report.
 *
 * @param isWhole false if the check has no score, or was cut short
 * @param doubted the layers with an unanswered question
 * @param unverified how many links were asked, and gave no clear answer
 * @param partial the rules that have more faults than are listed
 */
public record Standing(
    String checkedAt,
    int rulesVersion,
    @Nullable Integer score,
    boolean isWhole,
    Map<Layer, Status> layers,
    Set<Layer> doubted,
    List<Changes.Item> faults,
    Set<String> partial,
    int unverified,
    Scope scope) {
  /** A document that cannot be read hides its other faults. */
  private static final Pattern HIDES_THE_REST =
      Pattern.compile(".*(?:card|index|catalog)-(?:invalid|unreadable)");

  private static final String MOSTLY_LOST = "markdown-mostly-lost";

  /**
   * The rules of each set are forms of one fault. A link that is dead in another way is not mended.
   */
  private static final List<Set<String>> FORMS =
      List.of(
          Set.of("markdown-incomplete", MOSTLY_LOST, "markdown-other-page"),
          Set.of(
              "link-broken",
              "link-soft-404",
              "link-catch-all",
              "link-html-as-markdown",
              "link-hollow"));

  /**
   * Of a report in full detail, it knows each link that was seen, and otherwise only their number.
   */
  public static Standing of(Report report) {
    Map<Layer, Status> layers = new EnumMap<>(Layer.class);
    report.layers().forEach((layer, seen) -> layers.put(layer, seen.status()));
    List<Finding> findings =
        report.findings().stream().filter(finding -> finding.severity() != Severity.INFO).toList();
    return new Standing(
        report.checkedAt(),
        report.rulesVersion(),
        report.score(),
        report.score() != null && !report.decision().cutShort(),
        layers,
        report.unanswered().stream().map(Unanswered::layer).collect(toSet()),
        Fault.all(report).stream()
            .filter(fault -> fault.finding().severity() != Severity.INFO)
            .map(Standing::item)
            .toList(),
        findings.stream()
            .filter(finding -> finding.count() > Math.max(1, finding.places().size()))
            .map(Finding::rule)
            .collect(toSet()),
        Stream.concat(
                Stream.ofNullable(report.llmsTxt().links()),
                report.llmsTxt().allNested().stream().map(LlmsTxt.Index::links))
            .mapToInt(LinkCounts::unverified)
            .sum(),
        Scope.of(report));
  }

  private static Changes.Item item(Fault fault) {
    Finding finding = fault.finding();
    return new Changes.Item(
        finding.rule(),
        finding.layer(),
        // The other layers' faults have no line to tell them apart.
        finding.layer() == Layer.LLMS_TXT ? finding.title() : fault.message(),
        fault.url(),
        fault.file(),
        fault.line(),
        fault.fingerprint());
  }

  /**
   * Whether this check would have found the fault, had it been there.
   *
   * @param foundAs the layer's status in the check that did find it
   */
  public boolean covers(Changes.Item fault, Status foundAs) {
    Status status = status(fault.layer());
    if (status == Status.UNKNOWN || partial.contains(fault.rule())) {
      return false;
    }
    return fault.layer() == Layer.LLMS_TXT
        ? scope.covers(fault)
        : !doubted.contains(fault.layer())
            && (status != Status.DECLARED || foundAs == Status.DECLARED)
            && faults.stream()
                .noneMatch(
                    own ->
                        own.layer() == fault.layer()
                            && HIDES_THE_REST.matcher(own.rule()).matches()
                            && !HIDES_THE_REST.matcher(fault.rule()).matches());
  }

  public Status status(Layer layer) {
    return layers.getOrDefault(layer, Status.UNKNOWN);
  }

  /** How this check differs from an earlier one. */
  public Changes since(Standing before) {
    boolean rulesChanged = before.rulesVersion != rulesVersion;
    Map<Boolean, List<Changes.Item>> came = unknownTo(before, rulesChanged, MOSTLY_LOST);
    Map<Boolean, List<Changes.Item>> went = before.unknownTo(this, rulesChanged, "");
    int gain = score == null || before.score == null ? 0 : score - before.score;
    List<Changes.LayerChange> moved =
        layers.keySet().stream()
            .sorted()
            .filter(
                layer -> before.layers.containsKey(layer) && before.status(layer) != status(layer))
            .map(layer -> new Changes.LayerChange(layer, before.status(layer), status(layer)))
            .toList();
    List<Changes.Item> added = requireNonNull(came.get(true));
    List<Changes.Item> mended = requireNonNull(went.get(true));
    List<Changes.Item> notSeen = requireNonNull(went.get(false));
    List<Changes.Item> firstSeen = requireNonNull(came.get(false));
    String summary =
        rulesChanged
            ? "Our rules have changed since then. A difference may be ours and not the site's, so"
                + " faults are not compared."
            : tally(added.size(), mended.size(), moved.size())
                + (unverified > before.unverified
                    ? " "
                        + Texts.count(unverified - before.unverified, "more link")
                        + " gave no clear answer."
                    : "")
                + (score == null ? " The llms.txt could not be checked this time." : "")
                + (gain > 0 && (!isWhole || !notSeen.isEmpty())
                    ? " This check could not look everywhere, which may explain some or all of the"
                        + " gain."
                    : "")
                + (gain < 0 && (!before.isWhole || !firstSeen.isEmpty())
                    ? " The earlier check could not look everywhere, which may explain some or all"
                        + " of the loss."
                    : "");
    return new Changes(
        before.checkedAt,
        summary,
        rulesChanged,
        new Changes.Score(before.score, score),
        moved,
        added,
        mended,
        notSeen,
        firstSeen);
  }

  /**
   * The faults that the other check has in no form, by whether it looked for them. A fault of the
   * rule {@code worst} counts even so.
   */
  private Map<Boolean, List<Changes.Item>> unknownTo(
      Standing other, boolean rulesChanged, String worst) {
    Set<String> known =
        other.faults.stream()
            .flatMap(fault -> Stream.of(fault.fingerprint(), inAnyForm(fault)))
            .collect(toSet());
    return faults.stream()
        .filter(
            fault ->
                !rulesChanged
                    && !known.contains(fault.fingerprint())
                    && (fault.rule().equals(worst) || !known.contains(inAnyForm(fault))))
        .collect(partitioningBy(fault -> other.covers(fault, status(fault.layer()))));
  }

  private static String inAnyForm(Changes.Item fault) {
    return IntStream.range(0, FORMS.size())
        .filter(i -> FORMS.get(i).contains(fault.rule()))
        .mapToObj(i -> i + " " + fault.file() + " " + fault.url())
        .findFirst()
        .orElse(fault.fingerprint());
  }

  /** Such as "2 new faults, 1 mended." */
  public static String tally(int added, int mended, int layers) {
    String parts =
        Stream.of(
                added == 0 ? "" : Texts.count(added, "new fault"),
                mended == 0 ? "" : Texts.count(mended, "fault") + " mended",
                layers == 0 ? "" : Texts.count(layers, "layer") + " changed status")
            .filter(part -> !part.isEmpty())
            .collect(joining(", "));
    return parts.isEmpty() ? "No fault was seen to come or go." : parts + ".";
  }
}
