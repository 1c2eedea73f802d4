package llmstxt.validator.internal.local;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.Options;
import llmstxt.validator.internal.check.Gate;
import llmstxt.validator.internal.layers.Layers;
import llmstxt.validator.internal.rules.Known;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Layer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that decide whether a report passes. */
final class GateOptions {
  private static final Map<String, Layer> LAYERS =
      Stream.of(Layer.values()).collect(toMap(layer -> Texts.lower(layer.id()), layer -> layer));

  /** The names that --layers takes, for its help. */
  static final class LayerNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Layers.ALL.stream().map(check -> check.profile().layer().id()).iterator();
    }
  }

  @Option(names = "--min-score", paramLabel = "N", description = "Fail under this score.")
  private int minScore;

  @Option(
      names = "--min-coverage",
      paramLabel = "PERCENT",
      description = "Fail if the file reaches less of the site's pages.")
  private int minCoverage;

  @Option(
      names = "--fail-on",
      paramLabel = "spec|error|warning",
      description =
          "Fail on an error against the specification, on any error (default), or on a warning"
              + " too.")
  private Gate.FailOn failOn = Gate.DEFAULT.failOn();

  @Option(
      names = "--layers",
      split = ",",
      paramLabel = "LAYER",
      completionCandidates = LayerNames.class,
      description =
          "Check these layers, of ${COMPLETION-CANDIDATES}, and fail unless each is present."
              + " Default: check all, and judge the llms.txt alone.")
  private List<String> layers = new ArrayList<>();

  boolean needsCoverage() {
    return minCoverage > 0;
  }

  Options apply(Options options, @Nullable Known baseline) {
    if (minCoverage < 0 || minCoverage > 100) {
      throw new InvalidInputException("option-invalid", "--min-coverage must be from 0 to 100.");
    }
    if (minScore < 0 || minScore > 100) {
      throw new InvalidInputException("option-invalid", "--min-score must be from 0 to 100.");
    }
    return (layers.isEmpty() ? options : options.layers(judged()))
        .gate(new Gate(minScore, minCoverage, failOn, judged(), baseline));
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
}
