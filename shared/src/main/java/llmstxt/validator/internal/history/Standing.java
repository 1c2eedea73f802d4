package llmstxt.validator.internal.history;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toSet;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import llmstxt.validator.internal.judge.Fault;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Changes;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Layer;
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
    Scope scope) {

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
        Scope.of(report));
  }

  private static Changes.Item item(Fault fault) {
    Finding finding = fault.finding();
    return new Changes.Item(
        finding.rule(),
        finding.layer(),
        finding.title(),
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
            && (status != Status.DECLARED || foundAs == Status.DECLARED);
  }

  public Status status(Layer layer) {
    return layers.getOrDefault(layer, Status.UNKNOWN);
  }

  /** How this check differs from an earlier one. */
  public Changes since(Standing before) {
    boolean rulesChanged = before.rulesVersion != rulesVersion;
    Map<Boolean, List<Changes.Item>> came = unknownTo(before, rulesChanged);
    Map<Boolean, List<Changes.Item>> went = before.unknownTo(this, rulesChanged);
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
                + (!isWhole || !notSeen.isEmpty()
                    ? " This check could not look everywhere, so a higher score may not be a gain."
                    : "")
                + (!before.isWhole || !firstSeen.isEmpty()
                    ? " The earlier check could not look everywhere, so a lower score may not be a"
                        + " loss."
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

  /** The faults that the other check lacks, by whether it looked for them. */
  private Map<Boolean, List<Changes.Item>> unknownTo(Standing other, boolean rulesChanged) {
    Set<String> known = other.faults.stream().map(Changes.Item::fingerprint).collect(toSet());
    return faults.stream()
        .filter(fault -> !rulesChanged && !known.contains(fault.fingerprint()))
        .collect(partitioningBy(fault -> other.covers(fault, status(fault.layer()))));
  }

  /** Such as "2 new faults, 1 mended." */
  public static String tally(int added, int mended, int layers) {
    String parts =
        Stream.of(
                added == 0 ? "" : Texts.count(added, "new fault"),
                mended == 0 ? "" : Texts.count(mended, "fault") + " mended",
                layers == 0 ? "" : Texts.count(layers, "layer") + " with another status")
            .filter(part -> !part.isEmpty())
            .collect(joining(", "));
    return parts.isEmpty() ? "No fault was seen to come or go." : parts + ".";
  }
}
