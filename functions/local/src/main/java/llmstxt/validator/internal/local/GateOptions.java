package llmstxt.validator.internal.local;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.Options;
import llmstxt.validator.internal.layers.Layers;
import llmstxt.validator.internal.render.Fault;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Basis;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.LayerReport;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Status;
import picocli.CommandLine.Option;

/** The flags that decide whether a report passes. */
final class Gate {
  private static final Map<String, Layer> LAYERS =
      Stream.of(Layer.values()).collect(toMap(layer -> Texts.lower(layer.id()), layer -> layer));

  /** The names that --layers takes, for its help. */
  static final class LayerNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Layers.ALL.stream().map(check -> check.profile().layer().id()).iterator();
    }
  }

  enum FailOn {
    SPEC,
    ERROR,
    WARNING
  }

  @Option(names = "--min-score", paramLabel = "N", description = "Fail under this score.")
  private int minScore;

  @Option(
      names = "--fail-on",
      paramLabel = "spec|error|warning",
      description =
          "Fail on an error against the specification, on any error (default), or on a warning"
              + " too.")
  private FailOn failOn = FailOn.ERROR;

  @Option(
      names = "--layers",
      split = ",",
      paramLabel = "LAYER",
      completionCandidates = LayerNames.class,
      description =
          "Check these layers, of ${COMPLETION-CANDIDATES}, and fail unless each is present."
              + " Default: check all, and judge the llms.txt alone.")
  private List<String> layers = new ArrayList<>();

  /** The options, with the layers to check. */
  Options apply(Options options) {
    if (minScore < 0 || minScore > 100) {
      throw new InvalidInputException("option-invalid", "--min-score must be from 0 to 100.");
    }
    return layers.isEmpty() ? options : options.layers(judged());
  }

  Set<Layer> judged() {
    return layers.isEmpty()
        ? Set.of(Layer.LLMS_TXT)
        : layers.stream()
            .map(
                name ->
                    Optional.ofNullable(LAYERS.get(Texts.lower(name).replaceAll("[-._ ]", "")))
                        .orElseThrow(
                            () ->
                                new InvalidInputException(
                                    "option-invalid",
                                    "--layers: "
                                        + Texts.quote(name)
                                        + " is none of "
                                        + String.join(", ", new LayerNames())
                                        + ".")))
            .collect(toSet());
  }

  /** {@code isKnown} says which fingerprints a baseline forgives. */
  Exit judge(Report report, Predicate<String> isKnown) {
    Set<Layer> judged = judged();
    if ((report.score() != null && report.score() < minScore)
        || Fault.all(report).stream()
            .filter(fault -> !isKnown.test(fault.fingerprint()))
            .map(Fault::finding)
            .anyMatch(
                finding ->
                    judged.contains(finding.layer())
                        && fails(finding)
                        && exit(report, finding.layer(), isKnown) != Exit.NOT_CHECKED)) {
      return Exit.FAILED;
    }
    LinkCounts links = report.llmsTxt().links();
    boolean mostGaveNoVerdict =
        judged.contains(Layer.LLMS_TXT)
            && links != null
            && links.unverified() > links.ok() + links.broken();
    return judged.stream()
        .map(layer -> exit(report, layer, isKnown))
        .reduce(mostGaveNoVerdict ? Exit.NOT_CHECKED : Exit.PASSED, Exit::and);
  }

  private boolean fails(Finding finding) {
    return switch (failOn) {
      case SPEC -> finding.severity() == Severity.ERROR && finding.basis() == Basis.SPEC;
      case ERROR -> finding.severity() == Severity.ERROR;
      case WARNING -> finding.severity() != Severity.INFO;
    };
  }

  /** A draft has no other layers, so they could not be checked. */
  private static Exit exit(Report report, Layer layer, Predicate<String> isKnown) {
    LayerReport checked = report.layers().get(layer);
    Status status = checked == null ? Status.UNKNOWN : checked.status();
    return switch (status) {
      case PRESENT -> Exit.PASSED;
      case ABSENT, BROKEN ->
          isKnown.test(Baseline.fingerprint(layer, status)) ? Exit.PASSED : Exit.FAILED;
      case DECLARED, UNKNOWN -> Exit.NOT_CHECKED;
    };
  }
}
