package llmstxt.validator.internal.render;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Report;
import org.jspecify.annotations.Nullable;

/**
 * One listed occurrence of a finding.
 *
 * @param file the address of the nested index that it is in, or null
 */
public record Fault(
    Finding finding,
    @Nullable String file,
    @Nullable Integer line,
    String message,
    String fingerprint) {
  /** Those of the report, and of its nested indexes. */
  public static List<Fault> all(Report report) {
    return Stream.concat(
            of(report.findings(), null),
            report.llmsTxt().allNested().stream()
                .flatMap(index -> of(index.findings(), index.url())))
        .toList();
  }

  private static Stream<Fault> of(List<Finding> findings, @Nullable String file) {
    return findings.stream()
        .flatMap(
            finding ->
                finding.places().isEmpty()
                    ? Stream.of(
                        new Fault(
                            finding,
                            file,
                            null,
                            finding.message(),
                            requireNonNullElse(finding.fingerprint(), finding.rule())))
                    : finding.places().stream()
                        .map(
                            place ->
                                new Fault(
                                    finding,
                                    file,
                                    place.line(),
                                    Phrases.message(finding, place),
                                    requireNonNullElse(place.fingerprint(), finding.rule()))));
  }
}
